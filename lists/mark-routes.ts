import { z } from 'zod';
import { type Catalogue, readNodes, requireVertex } from '../api/catalogue/catalogue.ts';
import type { Api } from '../api/http/api.ts';
import { TitleId } from '../api/nodes/schemas.ts';
import { formatId } from '../core/ids.ts';
import type { Item } from './items.ts';
import { type Library, MARKS_LIST } from './library.ts';
import { keyOf } from './match-rows.ts';
import { type ListRow, type Mark, Marks, NewMark, TitleMarks } from './schemas.ts';

const tags = ['lists'];
const ofOneTitle = {
  tags,
  params: z.object({ id: TitleId.describe("The title's id.") }),
  response: { 200: TitleMarks },
};

/** On the user's own calendar, since they sit at this machine. No locale is used: some builds of Node have only English. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Replaces a title's rows on the list of marks, or with null takes them off. */
function writeMark(library: Library, catalogue: Catalogue, id: string, mark: NewMark | null): Promise<void> {
  return library.inTurn(async () => {
    const stored = await library.store.find(MARKS_LIST);
    const list = stored && (await library.match(catalogue, stored));
    const isOfTitle = (row: ListRow, at: number): boolean => row.id === id || list?.matchAt(at).key === keyOf(id);
    const old = list?.rows.findLast(isOfTitle);
    const rows = list?.rows.filter((row, at) => !isOfTitle(row, at)) ?? [];
    if (!mark && !old) return;
    if (mark) {
      const vertex = requireVertex(catalogue.graph, id);
      // With its name and year, the row still says something in an export, or after a narrower build.
      const { name, year } = (await readNodes(catalogue, [vertex])).title(vertex);
      const { rating = null } = mark;
      const seen = mark.seen || rating !== null;
      const date = old?.seen === seen ? old.date : today();
      rows.push({ line: (rows.at(-1)?.line ?? 1) + 1, id, name, year, kind: null, rating, date, seen });
    }
    if (rows.length === 0) return library.store.remove(MARKS_LIST);
    return library.store.save({
      name: MARKS_LIST,
      layout: list?.layout ?? 'marks',
      importedAt: new Date().toISOString(),
      rows,
    });
  });
}

async function marksOf(library: Library, catalogue: Catalogue, id: string): Promise<TitleMarks> {
  const lists = (await library.openAll(catalogue)).lists.flatMap(({ name, items }) => {
    const item = items.get(keyOf(id) ?? 0);
    return item ? [{ list: name, seen: item.seen, rating: item.rating }] : [];
  });
  return {
    own: lists.find(({ list }) => list === MARKS_LIST) ?? null,
    others: lists.filter(({ list }) => list !== MARKS_LIST),
  };
}

const replies = new WeakMap<Map<number, Item>, Buffer>();

/** A million marks are 50 MB of JSON, so all who ask share one copy. */
function replyFor(items: Map<number, Item>): Buffer {
  const marks = (): Mark[] =>
    [...items.values()].map(({ key, seen, rating }) => ({ id: formatId('title', key), seen, rating }));
  const reply = replies.get(items) ?? Buffer.from(JSON.stringify({ marks: marks() }));
  replies.set(items, reply);
  return reply;
}

export function markRoutes(api: Api, library: Library): void {
  api.get(
    '/marks',
    {
      schema: {
        operationId: 'getMarks',
        summary: 'What you have seen and rated',
        description: 'Every title on any of your lists. It is seen if any list says so, and has its latest rating.',
        tags,
        response: { 200: Marks },
      },
    },
    async ({ catalogue }, reply) =>
      reply.type('application/json; charset=utf-8').send(replyFor(await library.marks(catalogue)) as never),
  );

  api.get(
    '/marks/:id',
    {
      schema: {
        ...ofOneTitle,
        operationId: 'getTitleMarks',
        summary: 'What your lists say of one title',
        description: 'Your own mark, which you can change, and what each imported list says.',
      },
    },
    ({ catalogue, params }) => marksOf(library, catalogue, params.id),
  );

  api.put(
    '/marks/:id',
    {
      schema: {
        ...ofOneTitle,
        operationId: 'markTitle',
        summary: 'Mark a title seen, rated or wanted',
        description: `The mark replaces any earlier one, on the list "${MARKS_LIST}".`,
        body: NewMark,
      },
    },
    async ({ catalogue, params, body }) => {
      await writeMark(library, catalogue, params.id, body);
      return marksOf(library, catalogue, params.id);
    },
  );

  api.delete(
    '/marks/:id',
    {
      schema: {
        ...ofOneTitle,
        operationId: 'unmarkTitle',
        summary: 'Take your mark off a title',
        description: 'What imported lists say of it stays.',
      },
    },
    async ({ catalogue, params }) => {
      await writeMark(library, catalogue, params.id, null);
      return marksOf(library, catalogue, params.id);
    },
  );
}
