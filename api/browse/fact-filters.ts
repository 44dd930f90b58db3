import { z } from 'zod';
import type { NodeType } from '../../core/ids.ts';
import type { Fact, FactType } from '../../db/exposure.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { TEXT_KEY } from '../facts/read-postings.ts';
import type { KeyRange, ValueIndex } from '../facts/value-index.ts';
import { splitList } from '../filters/criteria.ts';
import type { Graph } from '../graph/graph.ts';
import type { Job } from '../graph/job.ts';
import type { VertexSet } from '../graph/vertex-set.ts';
import { invalidField } from '../http/problem.ts';

/** Keeps the vertices that have a value in any of the ranges. */
export interface ValueFilter {
  index: ValueIndex;
  ranges: KeyRange[];
}

const MAX_VALUES = 50;
const DAY_MS = 86_400_000;
const PARAMETER = /^fact\.(\w+)(?:\.(min|max))?$/;
const [Day, Time, TimeWithOffset] = [z.iso.date(), z.iso.datetime({ local: true }), z.iso.datetime({ offset: true })];

const only = (key: number): KeyRange => ({ min: key, max: key });

function readDate(text: string): KeyRange | undefined {
  if (Day.safeParse(text).success) return { min: Date.parse(text), max: Date.parse(text) + DAY_MS - 1 };
  if (TimeWithOffset.safeParse(text).success) return only(Date.parse(text));
  return Time.safeParse(text).success ? only(Date.parse(`${text}Z`)) : undefined;
}

/** How the types that are not text are read, and what they must look like. */
const READERS: Partial<Record<FactType, { expected: string; read(text: string): KeyRange | undefined }>> = {
  number: {
    expected: 'a number',
    read: (text) => (/^-?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(text) ? only(Number(text)) : undefined),
  },
  boolean: {
    expected: 'true or false',
    read: (text) => (/^(true|false)$/i.test(text) ? only(Number(text.toLowerCase() === 'true')) : undefined),
  },
  date: { expected: 'a date such as 1999-03-31', read: readDate },
};

/** `field` is the parameter that named it. */
export function requireFact({ facts }: Catalogue, type: NodeType, name: string, field: string): Fact {
  const declared = facts.of(type);
  const fact = declared.find((fact) => fact.name === name);
  if (fact) return fact;
  const nodes = type === 'title' ? 'titles' : 'people';
  const known = declared.length > 0 ? `use ${declared.map(({ name }) => name).join(', ')}` : 'they have none';
  throw invalidField(field, `${name} is not a fact of ${nodes}; ${known}`);
}

/** A text that holds commas is taken whole if some node has it, and otherwise as a list. */
async function textRanges(catalogue: Catalogue, index: ValueIndex, texts: string[]): Promise<KeyRange[]> {
  const rows = await catalogue.query<{ value: string; key: number }>(
    `select value, ${TEXT_KEY} as key from unnest($1::text[]) as value`,
    [texts.flatMap((text) => [text, ...splitList(text)])],
  );
  const keys = new Map(rows.map(({ value, key }) => [value, key]));
  const keyOf = (text: string): number => keys.get(text) as number;
  return texts
    .flatMap((text) => (index.hasKey(keyOf(text)) ? [text] : splitList(text)))
    .map(keyOf)
    .map(only);
}

async function readFilter(catalogue: Catalogue, type: NodeType, field: string, texts: string[]): Promise<ValueFilter> {
  const [, name = '', bound] = PARAMETER.exec(field) ?? [];
  const fact = requireFact(catalogue, type, name, field);
  const reader = READERS[fact.type];
  const values = splitList(texts.join());
  if (bound && fact.type !== 'number' && fact.type !== 'date')
    throw invalidField(field, 'is only for numbers and dates');
  if (bound && values.length !== 1) throw invalidField(field, 'must be one value');
  if (Math.max(values.length, texts.length) > MAX_VALUES)
    throw invalidField(field, `must have at most ${MAX_VALUES} values`);
  if (texts.join().includes('\0')) throw invalidField(field, 'must not hold a NUL character');

  const ranges =
    reader &&
    values.map((text) => {
      const range = reader.read(text);
      if (!range) throw invalidField(field, `"${text}" is not ${reader.expected}`);
      return { min: bound === 'max' ? -Infinity : range.min, max: bound === 'min' ? Infinity : range.max };
    });
  const index = await catalogue.facts.index(fact);
  return { index, ranges: ranges ?? (await textRanges(catalogue, index, texts)) };
}

/** The `fact.NAME` parameters that have a value, in one order. Any other that the route's schema lacks is refused. */
export function factParameters(
  query: Record<string, unknown>,
  schema: z.ZodObject,
): [field: string, texts: string[]][] {
  const fields = Object.keys(query).filter((field) => !Object.hasOwn(schema.shape, field));
  const unknown = fields.find((field) => !PARAMETER.test(field));
  if (unknown !== undefined)
    throw invalidField(unknown, `is unknown; use ${Object.keys(schema.shape).join(', ')}, fact.NAME`);
  return fields
    .sort()
    .map((field): [string, string[]] => [
      field,
      [query[field] as string | string[]].flat().filter((text) => text !== ''),
    ])
    .filter(([, texts]) => texts.length > 0);
}

export async function readFactFilters(
  catalogue: Catalogue,
  type: NodeType,
  parameters: [field: string, texts: string[]][],
): Promise<ValueFilter[]> {
  const filters = [];
  for (const [field, texts] of parameters) filters.push(await readFilter(catalogue, type, field, texts));
  return filters;
}

export function* keepWithValues(graph: Graph, set: VertexSet, filters: ValueFilter[]): Job<void> {
  for (const { index, ranges } of filters) yield* set.narrow(graph, (found) => index.find(ranges, found));
}
