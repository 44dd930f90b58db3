import type { ColumnDeclaration } from '../../sources/contract.ts';

export interface SampledColumn extends ColumnDeclaration {
  /** Its value in each sampled row; empty when there is none. */
  values: string[];
}

const MAX_KEY_COLUMNS = 4;
const MAX_CANDIDATES = 10;

function isUnique(columns: SampledColumn[]): boolean {
  const seen = new Set<string>();
  return (columns[0]?.values ?? []).every(
    (_, row) => seen.size < seen.add(columns.map(({ values }) => values[row]).join('\0')).size,
  );
}

function* combinations<T>(items: T[], size: number): Generator<T[]> {
  if (size === 0) yield [];
  else
    for (const [at, item] of items.entries())
      for (const rest of combinations(items.slice(at + 1), size - 1)) yield [item, ...rest];
}

const isImdbId = ({ type }: SampledColumn): boolean => type === 'title_id' || type === 'person_id';
const isId = (column: SampledColumn): boolean => isImdbId(column) || /(^|_)(id|key|code|uuid)$/.test(column.name);
const isTime = ({ name, type }: SampledColumn): boolean =>
  type === 'date' || type === 'timestamp' || (/^(integer|bigint)$/.test(type) && /(^|_)year($|_)/.test(name));

/**
 * An id that is unique, else the fewest and leftmost columns that are. Those always include the watermark or a year,
 * since what is unique in one year's sheet comes round again in the next.
 */
export function inferKey(columns: SampledColumn[], watermark?: string): string[] {
  const usable = columns.filter(
    ({ type, values, nulls }) =>
      !/^(decimal|boolean|json)$|list$/.test(type) &&
      values.every((value) => value !== '' && value !== '\\N' && value.length < 500 && !nulls?.includes(value)),
  );
  const time = usable.find(({ name }) => name === watermark) ?? usable.find(isTime);
  // In a dated sheet, an id further along refers to something else, and is unique only by chance.
  const isOwnId = (column: SampledColumn): boolean =>
    isId(column) && !(watermark && isImdbId(column)) && (!time || column === columns[0] || column.name === 'id');
  const id = usable.find((column) => isOwnId(column) && isUnique([column]));
  if (id) return [id.name];

  const others = usable.filter((column) => column !== time).slice(0, MAX_CANDIDATES);
  for (let size = Math.min(1, others.length); size <= MAX_KEY_COLUMNS; size++) {
    for (const some of combinations(others, size)) {
      const key = usable.filter((column) => column === time || some.includes(column));
      if (isUnique(key)) return key.map(({ name }) => name);
    }
  }
  return [];
}
