import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { VALUE_TYPES } from '../../pipeline/ingest/scan/rows/read-value.ts';
import { isLostConnection } from '../../pipeline/runs/faults.ts';
import { COLUMN_TYPES } from '../../pipeline/sources/column-types.ts';
import { createEmptyDatabase, query } from '../support/database.ts';
import { createProject } from '../support/source-project.ts';

let location;
beforeAll(async () => {
  const { url, name } = await createEmptyDatabase();
  location = url;
  await query(
    url,
    `alter database ${name} set datestyle = 'SQL, DMY'; alter database ${name} set timezone = 'Asia/Tokyo';
     create schema shop;
     create table shop."Sales" (
       id bigint primary key, film text, "Price" numeric, paid boolean, sold_on date, updated_at timestamptz, tags text[], raw jsonb
     );
     comment on table shop."Sales" is 'Tickets sold.'; comment on column shop."Sales"."Price" is 'In euros.';
     insert into shop."Sales" values
       (1, 'tt0000042', 7.50, true, '2024-02-01', '2024-02-01 10:00:00.123456Z', '{a,"b \\" c"}', '{"seat": {"row": 4}, "by": ["Ann"]}'),
       (2, null, null, null, null, '2024-02-02 10:00Z', null, null),
       (3, null, null, null, null, '2024-02-02 10:00Z', '{}', '{"seat": {"row": 9}}');
     create table words (n serial, word text)`,
  );
});

const ID = [{ name: 'id', type: 'bigint' }];

test("a contract comes from the table's types, comments and key, and reads it whatever the server's settings", async () => {
  const project = createProject();
  const { contract, rows: count } = await project.add({ location, table: 'shop.Sales' }, { watermark: 'updated_at' });
  expect([count, contract]).toMatchObject([3, { description: 'Tickets sold.', key: ['id'], mode: 'upsert' }]);
  expect(contract.columns.map(({ type }) => type).join()).toBe(
    'bigint,title_id,decimal,boolean,date,timestamp,json_list,json',
  );
  expect(contract.columns[2]).toMatchObject({ name: 'price', field: 'Price', description: 'In euros.' });
  const { rows } = await project.collect(contract);
  expect(rows[0]).toEqual([
    '1',
    42,
    '7.50',
    true,
    '2024-02-01',
    '2024-02-01 10:00:00.123456+00',
    ['a', 'b " c'],
    expect.stringContaining('"Ann"'),
  ]);
  const later = await project.collect(contract, { watermark: '2024-02-02 10:00:00+00' });
  expect(later.rows.map(([id]) => id)).toEqual(['2', '3']);
});

test('only the declared columns are asked for, and a path opens JSON, for the watermark too', async () => {
  const project = createProject();
  const columns = [
    { name: 'seat_row', field: 'raw.seat.row', type: 'integer' },
    { name: 'buyer', field: 'raw.by.0', type: 'text' },
    { name: 'tags', type: 'list' },
  ];
  const contract = {
    location,
    query: 'select *, 1 / (id - id) as never from shop."Sales" where id <> 2;',
    columns,
    mode: 'append',
    watermark: 'seat_row',
  };
  expect((await project.collect(contract)).rows[0]).toEqual([4, 'Ann', ['a', 'b " c']]);
  const { rows, tally } = await project.collect(contract, { watermark: '5' });
  expect([rows, tally.counts.read]).toEqual([[[9, null, null]], 1]);
});

test('any text arrives as it is', async () => {
  const unit = fc.constantFrom('a', 'é', ' ', '\t', '\n', '\r', '\\', '\\.', '\b', '"', '😀');
  const words = fc.sample(fc.string({ unit, minLength: 1 }), { seed: 1, numRuns: 300 });
  await query(location, 'insert into words (word) select unnest($1::text[])', [[...words, null]]);
  const { rows } = await createProject().collect({
    location,
    table: 'words',
    columns: [{ name: 'word', type: 'text' }],
  });
  expect(rows.flat()).toEqual([...words, null]);
});

test.each([
  [{ table: 'sales' }, /it has no table sales; its tables are shop."Sales", words/],
  [{ table: 'words' }, /the column id is missing or renamed: it has n, word/],
  [{ query: "select nextval('words_n_seq') as id" }, /read-only transaction/],
  [{ query: 'select 1 / (3 - n) as id from generate_series(1, 5) as n' }, /division by zero/],
  [{ query: 'select 1 as id from pg_sleep(20)', timeout: '200ms' }, /stopped after 200ms/],
])('%j collects nothing', async (settings, message) => {
  await expect(createProject().collect({ location, columns: ID, ...settings })).rejects.toThrow(message);
});

test("a source that drops its connection is worth retrying, but is not taken for MoviesGraph's own database", async () => {
  const settings = {
    location,
    columns: ID,
    query: 'select pg_terminate_backend(pg_backend_pid())::int as id, pg_sleep(1)',
  };
  const error = await createProject()
    .collect(settings)
    .catch((error) => error);
  expect([error.details.transient, isLostConnection(error)]).toEqual([true, false]);
  expect(error.message).not.toContain(new URL(location).password);
});

test.each([
  ['integer', /^ ?[+-]?[0-9]{1,11}(\.0)?$/],
  ['bigint', /^[+-]?9[0-9]{17,19}$/],
  ['decimal', /^[+-]?[0-9]{0,3}[.,]?[0-9]{0,3}([eE][+-]?[0-9]{1,6})?$/],
  ['date', /^(0000|0001|2023|2024)[-/.][01]?[0-9][-/.][0-3]?[0-9]$/],
  [
    'timestamp',
    /^2024-02-[23][089][T ][012]?[0-9]:[056][09](:[056][09](\.[0-9]{1,10})?)?( PM)?(Z|[+-][012][056](:?[36]0)?)?$/,
  ],
  ['json', /^\{"a":(1e[0-9]{1,7}|"\\u(0000|d800|d83d\\ude00|00e9)"|\[{1,2}\]{1,2})(,"a":1)?\}$/],
])('whatever the scan takes for %s, PostgreSQL can cast', async (type, pattern) => {
  const texts = fc.sample(fc.stringMatching(pattern), { seed: 1, numRuns: 1000 });
  const taken = texts.flatMap((text) => VALUE_TYPES[type].read(text.trim(), {}) ?? []);
  const cast = `select count(value::${COLUMN_TYPES[type].sql}) from unnest($1::text[]) as value`;
  expect(await query(location, cast, [taken])).toEqual([{ count: taken.length }]);
  expect(taken.length).toBeGreaterThan(20);
  expect(taken.length).toBeLessThan(texts.length);
});
