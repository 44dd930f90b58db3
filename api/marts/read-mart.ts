import pg from 'pg';
import type { ExposedColumn, ExposedMart } from '../../db/exposure.ts';
import type { Marts } from '../../db/marts.ts';
import { factSql } from '../facts/fact-sql.ts';

/** The most rows that one request looks at, since only the key is sure to have an index. */
export const MAX_SCANNED_ROWS = 100_000;

export interface MartRequest {
  /** By column, as text that PostgreSQL reads as the column's type. */
  filters: Map<string, string>;
  /** The key of the row to go on from, likewise. */
  after: string[] | undefined;
  limit: number;
}

export interface MartPage {
  results: Record<string, unknown>[];
  /** Where the next page goes on from; undefined after the last. */
  last: string[] | undefined;
}

const columnOf = (name: string): string => `mart.${pg.escapeIdentifier(name)}`;

/** A filter that is not given is null, so that all sets of filters share one prepared statement. */
function matchSql({ name, type }: ExposedColumn, value: string): string {
  const column = columnOf(name);
  const equals =
    type === 'list'
      ? `${value} = any(${column}::text[])`
      : type
        ? `${column} = ${value}`
        : `${column}::text = ${value}`;
  return `(${equals} or ${value} is null)`;
}

function shownSql({ type, ...column }: ExposedColumn): string {
  let value = type === 'link' || type === 'image' ? factSql({ ...column, type }, 'mart') : columnOf(column.name);
  // As a JSON number, a larger id would be rounded.
  if (type === 'number' && /^(bigint|int8)$/i.test(column.sqlType)) {
    const isExact = `${value} between ${Number.MIN_SAFE_INTEGER} and ${Number.MAX_SAFE_INTEGER}`;
    value = `case when ${isExact} then to_json(${value}) else to_json(${value}::text) end`;
  }
  return `${value} as ${pg.escapeIdentifier(column.name)}`;
}

export async function readMart(
  marts: Marts,
  mart: ExposedMart,
  { filters, after, limit }: MartRequest,
): Promise<MartPage> {
  const values: unknown[] = [];
  const bind = (value: unknown): string => `$${values.push(value)}`;
  const key = mart.key.map(columnOf);
  const matches = mart.columns.map((column) => matchSql(column, bind(filters.get(column.name) ?? null)));
  // Filters on the key's first columns narrow the scan of its index. The others only sift the rows that it gives.
  const isOpen = (name: string): boolean =>
    !filters.has(name) || mart.columns.some((column) => column.name === name && [null, 'list'].includes(column.type));
  const fixed = mart.key.slice(0, mart.key.some(isOpen) ? mart.key.findIndex(isOpen) : undefined);
  const bounds = [
    ...fixed.map((name) => `${columnOf(name)} = ${bind(filters.get(name))}`),
    after ? `(${key}) > (${after.map(bind)})` : 'true',
  ];

  const rows = await marts.query<{ row: Record<string, unknown> | null; key: string[]; isAtEnd: boolean }>(
    `select
       case when scanned.is_match then (select row_to_json(shown.*) from (select ${mart.columns.map(shownSql)}) as shown) end as row,
       array[${key.map((column) => `${column}::text`)}] as key,
       scanned.is_at_end as "isAtEnd"
     from (
       select mart.*::${marts.table(mart.name)} as whole, ${matches.join(' and ')} as is_match,
         row_number() over (order by ${key} rows unbounded preceding) = ${MAX_SCANNED_ROWS} as is_at_end
       from ${marts.table(mart.name)} as mart
       where ${bounds.join(' and ')}
       order by ${key} limit ${MAX_SCANNED_ROWS}
     ) as scanned, lateral (select (scanned.whole).*) as mart
     where scanned.is_match or scanned.is_at_end
     limit ${bind(limit + 1)}`,
    values,
  );
  const page = rows.slice(0, limit);
  const last = page.at(-1);
  return {
    results: page.flatMap(({ row }) => (row ? [row] : [])),
    last: rows.length > limit || last?.isAtEnd ? last?.key : undefined,
  };
}
