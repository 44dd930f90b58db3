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

const texts = (start) =>
  fc.option(
    fc.string({ unit: fc.constantFrom(...'ab/"\\\n é😀'), maxLength: 4 }).map((rest) => start + rest),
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
        score: fc.constantFrom(null, 0, -1.5, 'NaN'),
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
        const values = FACTS.map((fact) => factSql(fact, 'mine'));
        const { rows: stored } = await client.query(`select json_build_array(title_id, ${values}) as row from mine`);
        for (const key of [...Array(14).keys(), 2 ** 31 - 1]) {
          expect(held(key)).toEqual(stored.find(({ row }) => row[0] === key)?.row);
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
    expect([held(0)[1], held(1)[1]]).toEqual(notes);
    expect(await hold(client, rows(['a'.repeat(1e6), 'b']))).toBeUndefined();
  }));
