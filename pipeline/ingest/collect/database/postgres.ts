import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { describeConnectionFailure, parseConnectionUrl } from '../../../../db/connection-url.ts';
import { connect } from '../../../../db/connections.ts';
import type { ColumnType } from '../../../sources/column-types.ts';
import {
  noSuchTable,
  quoteName,
  type Relation,
  type Selection,
  type SourceColumn,
  type SourceDatabase,
  subqueryOf,
} from './source-database.ts';

/** Any other type is read as text. */
const TYPES: Partial<Record<string, ColumnType>> = {
  int2: 'integer',
  int4: 'integer',
  int8: 'bigint',
  numeric: 'decimal',
  float4: 'decimal',
  float8: 'decimal',
  bool: 'boolean',
  date: 'date',
  timestamp: 'timestamp',
  timestamptz: 'timestamp',
  json: 'json',
  jsonb: 'json',
  _text: 'json_list',
  _varchar: 'json_list',
};
const PLAIN_DIGITS = /^-?\d+$/;
const ISO_TIME = /^\d{4}-\d\d-\d\d([T ][\d:.+Z-]+)?$/;
/** How text is compared with a watermark, and which text can be. Other spellings are passed on for the scan to read. */
const COMPARISONS: Partial<Record<ColumnType, [type: string, plain: RegExp]>> = {
  integer: ['numeric', PLAIN_DIGITS],
  bigint: ['numeric', PLAIN_DIGITS],
  decimal: ['numeric', PLAIN_DIGITS],
  date: ['date', ISO_TIME],
  timestamp: ['timestamptz', ISO_TIME],
};

/** Whatever the server's own settings, values are printed whole and in one way. */
const BEGIN = `begin isolation level repeatable read, read only;
  set local datestyle = 'ISO'; set local timezone = 'UTC'; set local extra_float_digits = 1`;

const TABLES = `
  select pg_class.oid, pg_class.oid::regclass::text as sql, coalesce(obj_description(pg_class.oid, 'pg_class'), '') as description,
    array[nspname || '.' || relname, case when pg_table_is_visible(pg_class.oid) then relname::text end] as names
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where relkind in ('r', 'p', 'v', 'm', 'f') and nspname !~ '^(pg_|information_schema$)'
  order by 2`;

/** From the catalog, since a login may be allowed only some of a table's columns. */
const TABLE_COLUMNS = `
  select attname as name, atttypid as "dataTypeID", coalesce(col_description(attrelid, attnum), '') as description,
    exists (select from pg_constraint where conrelid = attrelid and contype = 'p' and attnum = any (conkey)) as "isKey"
  from pg_attribute
  where attrelid = $1 and attnum > 0 and not attisdropped and has_column_privilege(attrelid, attnum, 'select')
  order by attnum`;

const TYPE_NAMES = `
  select own.oid, base.typname::text as name, base.typcategory = 'A' as "isArray"
  from pg_type as own join pg_type as base on base.oid = coalesce(nullif(own.typbasetype, 0), own.oid)
  where own.oid = any ($1)`;

interface Field {
  name: string;
  dataTypeID: number;
  description?: string;
  isKey?: boolean;
}

type Described = Pick<SourceDatabase, 'from' | 'description'> & { fields: Field[] };

async function describeTable(client: pg.Client, table = ''): Promise<Described> {
  const { rows } = await client.query<{ oid: number; sql: string; description: string; names: string[] }>(TABLES);
  const named = (name: string): (typeof rows)[number] | undefined => rows.find(({ names }) => names.includes(name));
  const found = named(table.replaceAll('"', '')) ?? named(table.toLowerCase());
  if (!found)
    throw noSuchTable(
      table,
      rows.map(({ sql }) => sql),
    );
  const { rows: fields } = await client.query<Field>(TABLE_COLUMNS, [found.oid]);
  if (fields.length === 0) throw new Error(`this login may not read ${found.sql}`);
  return { from: `${found.sql} as source`, description: found.description, fields };
}

async function describeQuery(client: pg.Client, query: string): Promise<Described> {
  const from = subqueryOf(query);
  // With a parameter, the server takes one statement and no more.
  return { from, description: '', fields: (await client.query(`select * from ${from} limit $1`, [0])).fields };
}

async function typeFields(client: pg.Client, fields: Field[]): Promise<SourceColumn[]> {
  const { rows: types } = await client.query(TYPE_NAMES, [fields.map(({ dataTypeID }) => dataTypeID)]);
  return fields.map(({ name, dataTypeID, description = '' }) => {
    const { name: type, isArray } = types.find(({ oid }) => oid === dataTypeID);
    return { name, description, isArray, isBinary: type === 'bytea', type: TYPES[type] ?? (isArray ? 'json' : 'text') };
  });
}

function sqlOf({ column, source, path }: Selection): string {
  const value = `source.${quoteName(source.name)}`;
  if (path.length > 0) {
    const json = source.isArray ? `to_jsonb(${value})` : `${value}::jsonb`;
    return `(${json} ${column.type === 'json' ? '#>' : '#>>'} array[${path.map(pg.escapeLiteral).join(', ')}])`;
  }
  if (!source.isArray) return value;
  if (column.type === 'list') return `array_to_string(${value}, ${pg.escapeLiteral(column.separator)})`;
  return column.type === 'json' ? `to_json(${value})` : `to_json(array_remove(${value}::text[], null))`;
}

function isAtLeast(selection: Selection, watermark: string): string | null {
  const { column, source, path } = selection;
  const comparison = COMPARISONS[column.type];
  if (!comparison) return null;
  const [value, mark] = [sqlOf(selection), pg.escapeLiteral(watermark)];
  // A column of the same type is left bare, so that its index can be used.
  if (path.length === 0 && source.type === column.type) return `${value} >= ${mark}`;
  const [type, plain] = comparison;
  return `case when ${value}::text ~ ${pg.escapeLiteral(plain.source)} then ${value}::text::${type} >= ${mark} else true end`;
}

export async function openPostgres(
  location: string,
  { table, query }: Relation,
  signal: AbortSignal,
): Promise<SourceDatabase> {
  const url = parseConnectionUrl(location, 'its location');
  const client = await connect(url.href).catch((error) => {
    throw describeConnectionFailure(url, 'its location', error);
  });
  const end = (): Promise<void> => client.end();
  const close = (): Promise<void> => {
    signal.removeEventListener('abort', end);
    return end();
  };
  signal.addEventListener('abort', end);
  try {
    signal.throwIfAborted();
    await client.query(BEGIN);
    const { fields, ...described } = await (query ? describeQuery(client, query) : describeTable(client, table));
    return {
      ...described,
      columns: await typeFields(client, fields),
      key: fields.flatMap(({ name, isKey }) => (isKey ? name : [])),
      sqlOf,
      isAtLeast,
      copy: (select) => client.query(copyTo(`copy (${select}) to stdout (null '')`)),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
