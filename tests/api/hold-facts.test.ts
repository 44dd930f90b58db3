import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { factSql } from '../../api/facts/fact-sql.ts';
import { holdFacts } from '../../api/facts/hold-facts.ts';
import { withClient } from '../../db/connections.ts';
import { createEmptyDatabase } from '../support/database.ts';

const FACTS = [
  { name: 'note', type: 'text', sqlType: 'text' },
  { name: 'page', type: 'link', sqlType: 'text' },
  { name: 'score', type: 'number', sqlType: 'float8' },
  { name: 'tags', type: 'list', sqlType: 'text[]' },
];

const database = await createEmptyDatabase();

async function hold(client, rows) {
  await client.query(`
    drop table if exists pg_temp.mine;
    create temporary table mine (title_id bigint, ${FACTS.map(({ name, sqlType }) => `${name} ${sqlType}`)})`);
  await client.query('insert into mine select * from json_populate_recordset(null::mine, $1)', [JSON.stringify(rows)]);
  const [{ size }] = (await client.query(`select pg_table_size('mine') as size`)).rows;
  return holdFacts(client, { table: 'mine', idColumn: 'title_id', size }, FACTS);
}

const factsOf = (held, key) => (held.get(key) === undefined ? undefined : JSON.parse(`{${held.get(key)}}`));

const texts = (start) =>
  fc.option(
    fc.string({ unit: fc.constantFrom(...'ab/"\\\n\t é😀'), maxLength: 4 }).map((rest) => start + rest),
    { freq: 4 },
  );

const tables = fc
  .tuple(fc.constantFrom('', 'a', 'The é', '"\\'), fc.constantFrom('https://', 'https://a.example/', 'ftp://'))
  .chain(([note, page]) =>
    fc.uniqueArray(
      fc.record({
        title_id: fc.oneof(fc.integer({ min: -2, max: 12 }), fc.constantFrom(2 ** 31 - 1, 2 ** 32 + 1)),
        note: texts(note),
        page: texts(page),
        score: fc.constantFrom(null, 1, 12, -1.5, 1e200, 'NaN'),
        tags: fc.option(fc.array(texts(''), { maxLength: 2 })),
      }),
      { selector: (row) => row.title_id, maxLength: 6 },
    ),
  );

test("the server's copy of a mart gives each node what PostgreSQL gives", () =>
  withClient(database.url, (client) =>
    fc.assert(
      fc.asyncProperty(tables, async (rows) => {
        const held = await hold(client, rows);
        const values = FACTS.map((fact) => `'${fact.name}', ${factSql(fact, 'mine')}`);
        const { rows: stored } = await client.query(
          `select title_id, json_strip_nulls(json_build_object(${values})) as facts from mine`,
        );
        for (const key of [...Array(14).keys(), 2 ** 31 - 1]) {
          expect(factsOf(held, key)).toEqual(stored.find(({ title_id }) => title_id === key)?.facts);
        }
      }),
      { seed: 18, numRuns: 60 },
    ),
  ));

test('long texts are held whole, unless they are far longer than their table', () =>
  withClient(database.url, async (client) => {
    const notes = [randomBytes(100_000).toString('hex'), 'short'];
    const rows = (texts) => texts.map((note, at) => ({ title_id: at, note }));
    const held = await hold(client, rows(notes));
    expect([0, 1].map((key) => factsOf(held, key).note)).toEqual(notes);
    expect(await hold(client, rows(['a'.repeat(1e6), 'b']))).toBeUndefined();
  }));
