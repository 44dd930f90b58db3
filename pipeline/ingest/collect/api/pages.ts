import { countOf } from '../../../../core/format.ts';
import { cellOf, fieldOf, jsonOf } from '../../../../tables/json.ts';
import type { Paging } from '../../../sources/contract.ts';
import { StepFailure } from '../../../step.ts';
import { checksumOf } from '../../checksum.ts';
import type { Collection, Context, Report } from '../collection.ts';
import { locateUrl } from '../locate.ts';
import { announcesEnd, findNextPage, nextLinkOf, refuseFirstPage } from '../next-page.ts';
import { openClient, parseReply, type Reply } from './client.ts';

/** A feed that never ends gives a new cursor with each empty page. */
const MAX_EMPTY_PAGES = 100;

interface Page {
  /** What was asked for. */
  url: string;
  reply: Reply;
  body: unknown;
  rows: unknown[];
}

/** The rest of the query stays as it was written, since some servers are particular about its encoding. */
function withParameter(url: string, name: string, value: string | number): string {
  const parsed = new URL(url);
  const others = parsed.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !new URLSearchParams(pair).has(name));
  parsed.search = [...others, `${encodeURIComponent(name)}=${encodeURIComponent(value)}`].join('&');
  return parsed.href;
}

const numberIn = (url: string, parameter: string, otherwise: number): number =>
  Number(new URL(url).searchParams.get(parameter) || otherwise);

function firstUrlOf({ contract, watermark }: Collection, location: string): string {
  const { since, paging, columns } = contract;
  let url = location;
  if (since && watermark !== null) {
    const isTime = columns.some(({ name, type }) => name === contract.watermark && type === 'timestamp');
    url = withParameter(url, since, isTime ? new Date(watermark).toISOString().replace('.000', '') : watermark);
  }
  if (typeof paging !== 'object') return url;
  if ('page' in paging) return withParameter(url, paging.page, numberIn(url, paging.page, 1));
  return 'offset' in paging ? withParameter(url, paging.offset, numberIn(url, paging.offset, 0)) : url;
}

/** Undefined after the last page. */
function nextUrlOf(paging: Paging, { url, reply, body, rows }: Page): string | undefined {
  const textAt = (path: string): string => cellOf(fieldOf(body, path) || null);
  const resolve = (link: string | undefined): string | undefined =>
    link ? (URL.parse(link, reply.url)?.href ?? link) : undefined;
  if (paging === 'link') return resolve(nextLinkOf(reply.headers));
  if ('next' in paging) return resolve(textAt(paging.next));
  if (announcesEnd(body)) return undefined;
  if ('cursor' in paging)
    return textAt(paging.from) ? withParameter(url, paging.cursor, textAt(paging.from)) : undefined;
  if (rows.length === 0) return undefined;
  if ('offset' in paging) return withParameter(url, paging.offset, numberIn(url, paging.offset, 0) + rows.length);
  return withParameter(url, paging.page, numberIn(url, paging.page, 1) + 1);
}

/** Follows an API's pages, and gives their rows as JSON Lines. */
export async function* collectPages(collection: Collection, context: Context): AsyncGenerator<string, Report> {
  const { contract, folder, variables, sampleRows = Infinity } = collection;
  const { name, rows: path, paging = 'link' } = contract;
  const address = locateUrl(contract, folder, variables);
  const client = await openClient(collection, address, context);
  const seen = new Set<string>();
  const isNew = (value: string): boolean => seen.size < seen.add(checksumOf(value).slice(0, 20)).size;
  let [done, emptyPages] = [0, 0];
  try {
    let url = firstUrlOf(collection, address.location);
    isNew(url);
    for (let number = 1; ; number++) {
      const label = `page ${number} of ${address.label}`;
      const refusal = (cause: string): StepFailure => new StepFailure(`${name}: ${label} ${cause}.`);
      const reply = await client.get(url, label);
      const body = parseReply(collection, label, reply.bytes);
      // An API may have no content, or null, for no rows.
      const found = path ? fieldOf(body, path) : body;
      const rows = found === null || reply.status === 204 ? [] : found;
      if (!Array.isArray(rows))
        throw refusal(`${path ? `has no array at ${path}` : 'is not an array'}: check rows in its contract`);

      const lines = rows.map((row) => `${jsonOf(row) || 'null'}\n`).join('');
      if (lines && !isNew(lines)) throw refusal('has the same rows as an earlier page, so its paging loops');
      yield lines;
      done += rows.length;
      context.progress({ done, total: null, unit: 'rows' });
      emptyPages = rows.length > 0 ? 0 : emptyPages + 1;

      const next = nextUrlOf(paging, { url, reply, body, rows });
      // With nothing new to tell, a feed gives back the cursor that it was given.
      const isLast = !next || (next === url && rows.length === 0);
      // A link or a cursor that is looked for in the wrong place would end the paging after its first page.
      const unfollowed = !next && rows.length > 0 && findNextPage(reply.headers, body, number === 1 ? done : Infinity);
      if (unfollowed)
        throw refusal(`says by ${unfollowed.sign} that more follows, but the contract's paging finds no next page`);
      if (isLast || done >= sampleRows) return { summary: `${countOf(done, 'row')} on ${countOf(number, 'page')}` };
      if (!isNew(next) || emptyPages >= MAX_EMPTY_PAGES)
        throw refusal('leads to no page that is new, so its paging loops');
      url = next;
    }
  } finally {
    await client.close();
  }
}

/** Asks once, with `since`. The reply is the file. */
export async function* collectReply(collection: Collection, context: Context): AsyncGenerator<Buffer, Report> {
  const { contract, folder, variables } = collection;
  const address = locateUrl(contract, folder, variables);
  const client = await openClient(collection, address, context);
  const { headers, bytes } = await client
    .get(firstUrlOf(collection, address.location), address.label)
    .finally(client.close);
  await refuseFirstPage(contract.name, headers, bytes, contract);
  yield bytes;
  return {};
}
