import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { loadGraph } from '../../api/graph/load/load-graph.ts';
import { findStored } from '../../api/names/stored-names.ts';
import { hydrate } from '../../api/nodes/hydrate.ts';
import { SearchQuery } from '../../api/search/schemas.ts';
import { search } from '../../api/search/search.ts';
import { parseId } from '../../core/ids.ts';
import { connect } from '../../db/connections.ts';
import { createMarts } from '../../db/marts.ts';
import { readPublishedBuild } from '../../db/published-build.ts';
import { titlesNamed } from '../../matching/titles-named.ts';
import { publishCrowdedCatalogue } from './crowded-catalogue.ts';
import { recordPlans, stepsOf } from './record-plans.ts';

let database;
let client;
let marts;
beforeAll(async () => {
  ({ database } = await publishCrowdedCatalogue());
  client = await connect(database.urls.api);
  const tables = createMarts(client, await readPublishedBuild(client));
  const [titlesTable, creditsTable] = ['graph_titles', 'graph_credits'].map(tables.table);
  marts = { ...tables, ...(await loadGraph({ databaseUrl: database.urls.api, titlesTable, creditsTable })) };
});
afterAll(() => client.end());

const find = (q, more = {}, on = marts) => search(on, SearchQuery.parse({ q, ...more }));
const keys = async (q, more = {}) => (await find(q, more)).map(({ id }) => parseId(id).key);

describe('ranking', () => {
  test.each([
    ['a missing article', 'lighthouse keeper', 'tt0000001'],
    ['an unfinished word', 'lighth', 'tt0000001'],
    ['a digit for a Roman numeral', 'lighthouse keeper 2', 'tt0000002'],
    ['a digit for a word', '12 lanterns', 'tt0000006'],
    ['a few of the words', 'raiders copper bell', 'tt0000007'],
    ['namesakes', 'northwind', 'tt0000003'],
    ['a kind', 'northwind tv series', 'tt0000004'],
    ['a kind that is part of a name', 'northwind movie', 'tt0000005'],
    ['a year that is one off', 'northwind (2015)', 'tt0000004'],
    ['a surname, split', 'van der meer', 'nm0000001'],
    ['a shortened first name', 'chris vandermeer', 'nm0000001'],
    ['typos in every word', 'kristofer vandermear', 'nm0000001'],
    ['two typos that leave few trigrams', 'nrothwnid', 'tt0000003'],
    ['a typo in each of two common words', 'nihgt of the harbuor', 'tt0000023'],
    ['a typo that is an obscure name', 'constelation', 'tt0000008'],
    ['an obscure namesake by its year', 'northwind 1950', 'tt0000025'],
    ['an obscure name by a prefix', 'ottoline pr', 'nm0000002'],
    ['an obscure name by a later word', 'marrowg', 'tt0000022'],
    ['an obscure name reversed', 'prewitt, ottoline', 'nm0000002'],
    ['an obscure name with a typo', 'otoline prewit', 'nm0000002'],
    ['an obscure name with a typo at the space', 'ottolinexprewitt', 'nm0000002'],
    ['an obscure name of common words, with a typo', 'nihgt of the harbour', 'tt0000023'],
    ['an obscure name with a numeral', 'marrowgate affair 3', 'tt0000022'],
  ])('%s: "%s" finds %s first', async (_, q, id) => {
    expect((await find(q))[0]?.id).toBe(id);
  });

  test('an exact name is on the first page, however many better-known names come close', async () => {
    expect(await keys('night')).toEqual([1000, 1004, 1008, 1012, 1016, 1020, 1024, 1028, 1032, 20]);
    expect(await keys('night', { limit: 2 })).toEqual([1000, 20]);
    expect(await keys('constelation')).toEqual([8, 21]);
  });

  test('the largest page is filled', async () => {
    for (const q of ['n', 'harbour', 'night b']) expect(new Set(await keys(q, { limit: 100 })).size).toBe(100);
  });

  test('a local title of a chosen region finds its title once, and is named', async () => {
    expect(await find('il guardiano del faro')).toMatchObject([
      { name: 'The Lighthouse Keeper', matchedName: 'Il guardiano del faro' },
    ]);
    for (const q of ['guardiano', 'il g']) expect(await keys(q, { limit: 2 })).toEqual([1, 9]);
    expect(await keys('leuchtturmwarter')).toEqual([]);
  });
});

test('a name is found by any one of its words beside the start of another', async () => {
  const { rows } = await client.query(`
    select id, key from ${marts.table('search_titles')} where key like '% %' and (id < 1000 or id % 499 = 0)`);
  // That word is in more names than its list can hold.
  for (const { id, key } of rows.filter(({ key }) => !key.endsWith(' harbour'))) {
    const [word, ...others] = key.split(' ').reverse();
    for (const other of others) {
      const lookup = { spellings: [], words: [word], fragments: [other[0], word], limit: 250 };
      expect(await findStored(marts, lookup, { type: 'title' }), key).toContainEqual(expect.objectContaining({ id }));
    }
  }
});

test.each(['n', 'northwind', 'ottoline pr', 'marrowg', 'nrothwind', 'odile marsh'])(
  '"%s" takes one trip to the database, and gives whole nodes',
  async (q) => {
    await find(q);
    const query = vi.fn(marts.query);
    const results = await find(q, {}, { ...marts, query });
    expect(query).toHaveBeenCalledOnce();
    expect(results).not.toEqual([]);
    const ids = results.map(({ id }) => parseId(id));
    expect(results).toMatchObject((await hydrate(marts, ids)).nodes);
  },
);

describe('a query that says more, or less, than a name', () => {
  test.each([
    ['northwind loughran', 'tt0000004', 'credit', 'With Margaret Loughran'],
    ['margaret loughran in northwind', 'tt0000004', 'credit', 'With Margaret Loughran'],
    ["vandermeer's northwind", 'tt0000004', 'credit', 'Directed by Christopher J. Vandermeer'],
    ['nortwind loughran', 'tt0000004', 'credit', 'With Margaret Loughran'],
    ['northwind tarbuck', 'tt0000025', 'credit', 'With Ivo Tarbuck'],
    ['ottoline prewitt marrowgate', 'tt0000022', 'credit', 'With Ottoline Prewitt'],
    ['night of the harbour loughran', 'tt0000023', 'credit', 'With Margaret Loughran'],
    ['odile marsh', 'tt0000004', 'character', 'Captain Odile Marsh, played by Margaret Loughran'],
    ['odille marsh', 'tt0000004', 'character', 'Captain Odile Marsh, played by Margaret Loughran'],
    ['roqb', 'tt0000007', 'initials', 'The initials match'],
    ['raiders cotcb', 'tt0000007', 'initials', 'The initials match'],
    ['cjv', 'nm0000001', 'initials', 'The initials match'],
    ['wren halloway 2', 'tt0000012', 'number', 'Number 2 in its series'],
    ['second wren halloway', 'tt0000012', 'number', 'Number 2 in its series'],
    ['wh2', 'tt0000012', 'number', 'Number 2 in its series'],
    ['r.o.q.b.', 'tt0000007', 'initials', 'The initials match'],
    ['wh three', 'tt0000011', 'number', 'Number 3 in its series'],
    ['Northwind.S02E05.720p.HDTV.mkv', 'tt0000004', 'name', 'The name matches'],
    ['Zwölf.Laternen.2000.mkv', 'tt0000006', 'name', 'Also known as Zwölf Laternen'],
    ['constellation directors cut', 'tt0000008', 'name', 'The name matches'],
    ['the final cut', 'tt0000015', 'name', 'The name matches'],
    ['watch northwind online', 'tt0000003', 'name', 'The name matches, without “watch online”'],
    ['northwind prewitt', 'tt0000003', 'name', 'The name matches, without “prewitt”'],
    ['nineteen oh four', 'tt0000014', 'name', 'The name matches'],
    ['peggy loughran', 'nm0000003', 'name', 'The name matches'],
    ['konstalayshun', 'tt0000008', 'name', 'The name matches'],
    ['tt0000003', 'tt0000003', 'id', 'Has this IMDb id'],
  ])('"%s" finds %s first, by %s', async (q, id, matchedBy, reason) => {
    expect((await find(q))[0]).toMatchObject({ id, matchedBy, reason });
  });

  test('the person in a reason comes with their id', async () => {
    expect((await find('odile marsh'))[0].matchedPerson).toEqual({ id: 'nm0000003', name: 'Margaret Loughran' });
  });

  test('a search for people gives no title, whatever the query says of one', async () => {
    for (const q of ['northwind loughran', 'northwind tarbuck', 'odile marsh', 'roqb', 'wren halloway 2']) {
      expect((await find(q, { type: 'person' })).filter(({ type }) => type !== 'person')).toEqual([]);
    }
  });
});

describe('match=contains', () => {
  const contains = { match: 'contains' };

  test('finds what a plain scan finds, best known first', async () => {
    const { rows } = await client.query(`select id, name from ${marts.table('search_titles')} order by fame desc, id`);
    const part = fc
      .tuple(fc.nat(rows.length - 1), fc.nat(8), fc.integer({ min: 4, max: 16 }))
      .map(([at, start, length]) => rows[at].name.slice(start, start + length).toUpperCase())
      .filter((text) => text.trim().length > 3);
    await fc.assert(
      fc.asyncProperty(part, async (text) => {
        const holding = rows.filter(({ name }) => name.toUpperCase().includes(text)).map(({ id }) => id);
        expect(await keys(text, { ...contains, type: 'title', limit: 30 })).toEqual([...new Set(holding)].slice(0, 30));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('forgives letter case in any script, and nothing else', async () => {
    expect(await keys('ВЕРНЫЙ ПРИ', contains)).toEqual([24]);
    expect(await find('ÖLF', contains)).toMatchObject([{ matchedName: 'Zwölf Laternen' }]);
    for (const q of ['zwolf', 'bay the curse', 'lanterns twelve']) expect(await keys(q, contains)).toEqual([]);
  });

  test("one title's many names do not use up the page", async () => {
    expect(await keys('guardiano', { ...contains, limit: 2 })).toEqual([1, 9]);
  });
});

test('titles are matched in a batch by folded name, and by nothing looser', async () => {
  const names = ['NORTHWIND', 'zwolf laternen!', 'Il guardiano del faro', 'Lighthouse Keeper', 'Ottoline Prewitt'];
  const found = (await titlesNamed(marts, names)).map((titles) => titles.map(({ id, variant }) => `${id} ${variant}`));
  expect(found).toEqual([['3 primary', '4 primary', '25 primary'], ['6 original'], ['1 local'], [], []]);
});

describe('plans', () => {
  const everyKindOfSearch = async (on) => {
    const queries = ['n', 'lighth', 'ottoline pr', 'prewitt', 'otoline prewit', 'northwind 1950', 'northwind tarbuck'];
    for (const q of queries) await find(q, {}, on);
    await find('arrowgat', { match: 'contains' }, on);
    await titlesNamed(on, ['Northwind']);
  };

  test('no search scans a large mart, and every index that is there for search is used', async () => {
    const tables = ['search_titles', 'search_words', 'people'].map((mart) => marts.table(mart).replace('imdb.', ''));
    const { rows: indexes } = await client.query(
      `select indexname from pg_indexes where tablename = any($1) and indexdef not like '%(votes)%'`,
      [tables],
    );
    await find('n');
    const steps = await recordPlans(marts, client, everyKindOfSearch);

    const reads = steps.filter((step) => tables.includes(step['Relation Name']));
    expect(reads.filter((step) => !step['Index Cond'] && !step['Recheck Cond'])).toEqual([]);
    expect(indexes).toHaveLength(9);
    const used = steps.map((step) => step['Index Name']);
    expect(indexes.filter(({ indexname }) => !used.includes(indexname))).toEqual([]);
  });

  test('PostgreSQL stops planning each query anew', async () => {
    for (let round = 0; round < 7; round++) await everyKindOfSearch(marts);
    const { rows } = await client.query(`
      select statement from pg_prepared_statements
      where custom_plans > 5 and statement like '%search\\_%'`);
    expect(rows).toEqual([]);
  });

  test.each([
    'select * from imdb.credits where person_id = 3',
    'select * from imdb.credits where title_id = 4',
    "select * from imdb.titles where name ilike '%marrowgate%'",
    "select * from imdb.people where name ilike '%prewitt%'",
    'select * from imdb.titles order by votes desc nulls last limit 10',
    'select * from imdb.titles where votes is not null order by votes desc limit 10',
    'select * from imdb.titles where votes > 500000',
    'select * from imdb.people order by votes desc limit 10',
  ])("an SQL user's query neither scans nor sorts a mart: %s", async (sql) => {
    const [row] = await database.query(`explain (format json) ${sql}`, [], 'bi');
    const kinds = stepsOf(row['QUERY PLAN'][0].Plan).map((step) => step['Node Type']);
    expect(kinds.join()).toMatch(/^(?!.*(Seq Scan|Sort)).*Index/);
  });
});
