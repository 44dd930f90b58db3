import pg from 'pg';
import type { NodeType } from '../../core/ids.ts';
import type { Fact, FactType } from '../../db/exposure.ts';

export const ID_COLUMNS: Record<NodeType, string> = { title: 'title_id', person: 'person_id' };

// The first test spares most values the second, which takes most of a microsecond.
const webAddress = (column: string): string =>
  `case when ${column} like 'https://_%' or ${column} ~* '^https?://.' then ${column} end`;

const VALUES: Record<FactType, (column: string, sqlType: string) => string> = {
  text: (column) => `nullif(${column}::text, '')`,
  // JSON has neither NaN nor infinity. Integers are spared the test, which would convert each to numeric.
  number: (column, sqlType) =>
    /int/i.test(sqlType) ? column : `case when ${column} between -1e300 and 1e300 then ${column} end`,
  date: (column) => `case when isfinite(${column}) then ${column} end`,
  boolean: (column) => column,
  // Only an array of arrays needs the subquery.
  list: (column) => `nullif(
    case when array_ndims(${column}) > 1 then array(select item::text from unnest(${column}) as item where item is not null)
    else array_remove(${column}::text[], null) end, '{}')`,
  link: webAddress,
  image: webAddress,
};

/** A fact's value in a row of its mart, which goes by `alias`. It is null wherever the API says that a node lacks it. */
export const factSql = ({ name, type, sqlType }: Pick<Fact, 'name' | 'type' | 'sqlType'>, alias: string): string =>
  VALUES[type](`${alias}.${pg.escapeIdentifier(name)}`, sqlType);

/** The same as a member of a JSON object, such as `"wins":3`. */
export function factMemberSql(fact: Pick<Fact, 'name' | 'type' | 'sqlType'>, alias: string): string {
  const value = factSql(fact, alias);
  const isOwnJson = fact.type === 'number' || fact.type === 'boolean';
  return `('"${fact.name}":' || ${isOwnJson ? `(${value})` : `to_json(${value})`}::text)`;
}
