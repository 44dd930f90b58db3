import pg from 'pg';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseConfig } from '../../pipeline/config.ts';
import { traceProject } from '../../pipeline/lineage/trace-project.ts';
import { loadProject } from '../../pipeline/project.ts';
import { COLUMN_TYPES } from '../../pipeline/sources/column-types.ts';
import { readFunctionsSql } from '../../pipeline/transform/plan/functions.ts';
import { createTestDatabase } from '../support/database.ts';
import { EXAMPLES, TABLES, trace } from './example-queries.ts';

let client: pg.Client;
const rowsOf = async (sql, values?) => (await client.query(sql, values)).rows;

/** Rows from small ranges, so that joins and filters both match and miss. `salt` changes every value. */
const valueSql = (type, column, salt) => {
  const number = `(abs(hashtext('${column}${salt}' || n)) % 4)`;
  return {
    integer: number,
    text: `'v' || ${number}`,
    'text[]': `array_fill('v' || ${number}, array[${number}])`,
    jsonb: `jsonb_build_object('a', ${number})`,
  }[type];
};

async function fillTables(changedColumn?) {
  for (const [table, columns] of Object.entries(TABLES)) {
    const values = Object.entries(columns).map(([name, type]) =>
      valueSql(type, `${table}.${name}`, `${table}.${name}` === changedColumn),
    );
    await client.query(`delete from ${table}; insert into ${table} select ${values} from generate_series(1, 9) n`);
  }
}

/** What PostgreSQL records of a query as a view: its columns, and the input columns that it depends on. */
async function record(view, sql) {
  await client.query(`create view ${view} as ${sql}`);
  const columns = await rowsOf('select attname from pg_attribute where attrelid = $1::regclass order by attnum', [
    view,
  ]);
  const inputs = await rowsOf(
    `select distinct refobjid::regclass || '.' || attname as id
     from pg_rewrite
     join pg_depend on classid = 'pg_rewrite'::regclass and objid = pg_rewrite.oid
     join pg_attribute on attrelid = refobjid and attnum = refobjsubid
     where ev_class = $1::regclass and refobjid <> ev_class`,
    [view],
  );
  return { columns: columns.map(({ attname }) => attname), inputs: inputs.map(({ id }) => id).sort() };
}

beforeAll(async () => {
  client = new pg.Client((await createTestDatabase()).superuserUrl);
  await client.connect();
  await client.query('create schema s');
  for (const [table, columns] of Object.entries(TABLES)) {
    await client.query(`create table ${table} (${Object.entries(columns).map((column) => column.join(' '))})`);
  }
});
afterAll(() => client.end());

test.each(EXAMPLES)('finds the columns that pg_depend records for %s', async (name, sql) => {
  const { columns, named } = trace(sql);
  expect({ columns: columns.map((column) => column.name), inputs: [...named].sort() }).toEqual(
    await record(pg.escapeIdentifier(name), sql),
  );
});

test("finds the columns that pg_depend records for each of the project's models", async () => {
  const project = await loadProject(parseConfig({}));
  const { relations } = traceProject(project);
  await client.query(readFunctionsSql());
  for (const { table, columns } of project.contracts) {
    const definitions = columns.map(({ name, type }) => `"${name}" ${COLUMN_TYPES[type].staged}`);
    await client.query(`create table staging.${table} (${definitions})`);
  }
  expect(project.models.length).toBeGreaterThan(project.contracts.length);
  for (const { relation, sql } of project.models) {
    const { columns, named } = relations.get(relation);
    const traced = { columns: columns.map(({ name }) => name), inputs: named.toSorted() };
    expect(traced, relation).toEqual(await record(relation, sql));
  }
});

test('changing an input column changes only the columns that are said to depend on it', async () => {
  const results = async () => {
    const all = [];
    for (const [, sql] of EXAMPLES) all.push(await rowsOf(sql));
    return all;
  };
  const valuesOf = (rows, name) => rows.map((row) => JSON.stringify(row[name])).sort();
  const includes = ({ values, keys, filters }, id) => values.has(id) || keys.has(id) || filters.has(id);
  await fillTables();
  const before = await results();
  const changes = [];
  for (const [table, columns] of Object.entries(TABLES)) {
    for (const input of Object.keys(columns).map((name) => `${table}.${name}`)) {
      await fillTables(input);
      for (const [index, after] of (await results()).entries()) {
        const [example, sql] = EXAMPLES[index];
        const { columns: outputs, shape } = trace(sql);
        for (const output of outputs) {
          if (String(valuesOf(after, output.name)) === String(valuesOf(before[index], output.name))) continue;
          changes.push({
            example,
            input,
            output: output.name,
            traced: includes(output, input) || includes(shape, input),
          });
        }
      }
    }
  }
  expect(changes.length).toBeGreaterThan(EXAMPLES.length);
  expect(changes.filter(({ traced }) => !traced)).toEqual([]);
});
