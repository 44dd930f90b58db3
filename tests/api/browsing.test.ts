import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { createWorkspace } from '../support/workspace.ts';
import {
  anyFilters,
  naiveNeighbours,
  naiveTitles,
  nm,
  ROLES,
  someOf,
  sometimes,
  titleFields,
  tt,
} from './naive-graph.ts';
import { publish, serve } from './serve.ts';

const SEED = 1994;
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: SEED, numRuns, unbiased: true });
const orNone = (...values) => fc.constantFrom(undefined, ...values);
const numbered = (rows) => rows.map((row, at) => ({ ...row, id: 1 + 7 * at }));

const titleFacts = fc.record({
  wins: orNone(0, 1, 2, 11, -3),
  score: orNone(7.1, 0.5),
  language: orNone('ko', 'fr', 'Korea, South'),
  opened: orNone('1999-03-31', '2001-01-01', '1931-12-24'),
  restored: orNone(true, false),
  tags: orNone(['heist'], ['heist', 'noir'], ['road']),
});
const titles = numbered(
  sample(fc.record({ ...titleFields, runtime: fc.constantFrom(null, 80, 120, 200), facts: titleFacts }), 300),
);
const everyone = numbered(
  sample(fc.record({ birthYear: orNone(1930, 1960, 1990), facts: fc.record({ height: orNone(160, 175, 190) }) }), 200),
);
// The smaller of two draws, so that a few people are in much and share titles.
const person = fc
  .tuple(fc.nat(199), fc.nat(199))
  .map((draws) => everyone[Math.floor(Math.min(...draws) ** 2 / 200)].id);
const credits = sample(
  fc.record({ title: fc.constantFrom(...titles.map(({ id }) => id)), person, role: fc.constantFrom(...ROLES) }),
  900,
);
const people = everyone.filter(({ id }) => credits.some((credit) => credit.person === id));
const rows = { titles, people, credits };

const TYPES = {
  titles: { wins: 'integer', score: 'real', language: 'text', opened: 'date', restored: 'boolean', tags: 'text[]' },
  people: { height: 'numeric' },
};

async function writeFacts(workspace, nodes, idColumn) {
  const types = { [idColumn]: 'bigint', ...TYPES[nodes] };
  const json = JSON.stringify(
    [...rows[nodes], { id: 999_999, facts: rows[nodes][0].facts }].map(({ id, facts }) => ({
      [idColumn]: id,
      ...facts,
    })),
  );
  const list = Object.entries(types).map((column) => column.join(' '));
  const columns = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type, description: name }]));
  await workspace.write(
    `models/gold/${nodes}_facts.sql`,
    `select ${Object.keys(types)} from json_to_recordset('${json}') as given (${list})`,
  );
  await workspace.write(
    `models/gold/${nodes}_facts.yaml`,
    JSON.stringify({ description: 'Facts.', grain: 'one row per node', extends: nodes, columns }),
  );
}

let api;
beforeAll(async () => {
  const workspace = await createWorkspace();
  await workspace.write('moviesgraph.config.json', '{}');
  await writeFacts(workspace, 'titles', 'title_id');
  await writeFacts(workspace, 'people', 'person_id');
  api = await serve((await publish(rows, workspace)).database);
});

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const votesOf = new Map(titles.map(({ id, votes }) => [tt(id), votes]));
const everyNeighbour = naiveNeighbours(rows);
const fameOf = new Map(
  [...titles.map(({ id }) => tt(id)), ...people.map(({ id }) => nm(id))].map((id) => [
    id,
    {
      votes: votesOf.get(id) ?? sum(everyNeighbour(id).map((title) => votesOf.get(title))),
      degree: everyNeighbour(id).length,
    },
  ]),
);

/** Ids by their values: unknown ones last, and ties to the better known. */
function naiveOrder(entries, order = 'desc') {
  const byValue = (a, b) =>
    Number(a == null) - Number(b == null) || (Number(a > b) - Number(a < b)) * (order === 'asc' ? 1 : -1);
  const byFame = (a, b) => b.votes - a.votes || b.degree - a.degree;
  return entries
    .toSorted(([a, x], [b, y]) => byValue(x, y) || byFame(fameOf.get(a), fameOf.get(b)) || a.localeCompare(b))
    .map(([id]) => id);
}

const within = (value, from, to) =>
  (from ?? to) === undefined || (value != null && value >= (from ?? value) && value <= (to ?? value));

const passesFacts = ({ facts }, query) =>
  Object.entries(facts).every(([name, value]) => {
    const wanted = query[`fact.${name}`];
    return (
      (!wanted || [value].flat().some((one) => wanted.includes(one))) &&
      within(value, query[`fact.${name}.min`], query[`fact.${name}.max`])
    );
  });

function tally(values) {
  const counts = {};
  for (const value of values) if (value != null) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
const byValue = (facet) => Object.fromEntries(facet.map(({ value, count }) => [value, count]));

async function expectPages(path, query, expected, matches) {
  const pages = await api.pages(path, { ...query, facets: true });
  expect(pages.flatMap(({ results }) => results.map(({ id }) => id))).toEqual(expected);
  expect(pages.map(({ total }) => total)).toEqual(
    Array(Math.ceil(expected.length / query.limit) || 1).fill(expected.length),
  );
  const { facets } = pages.at(-1);
  for (const name of Object.keys(TYPES[path.slice(1)])) {
    expect(byValue(facets.facts[name])).toEqual(tally(matches.flatMap(({ facts }) => facts[name])));
  }
  return facets;
}

const one = (...values) => sometimes(fc.constantFrom(...values));
const paging = { order: orNone('asc', 'desc'), limit: fc.constantFrom(7, 60) };

function check(more, property) {
  let found = 0;
  const counting = async (filters, query) => {
    found += Number((await property({ ...filters, ...query })) > query.limit);
  };
  const runs = fc.assert(fc.asyncProperty(anyFilters, fc.record({ ...paging, ...more }), counting), {
    seed: SEED,
    numRuns: 150,
    unbiased: true,
  });
  return runs.then(() => expect(found, 'cases of more than a page').toBeGreaterThan(25));
}

test('titles are filtered, sorted, paged and counted as a naive version does it', () =>
  check(
    {
      sort: orNone('votes', 'rating', 'year', 'fact.wins', 'fact.language', 'fact.opened', 'fact.restored'),
      people: someOf(nm(1), nm(8)),
      maxVotes: one(11, 500),
      runtimeFrom: one(80, 100),
      runtimeTo: one(120),
      'fact.wins.min': one(0, 2),
      'fact.score': one([7.1], [0.5, 9]),
      'fact.language': one(['ko', 'fr'], ['Korea, South']),
      'fact.opened.max': one('1999-03-31'),
      'fact.restored': one([false]),
      'fact.tags': one(['noir', 'road'], ['heist']),
    },
    async (query) => {
      const passing = naiveTitles(titles, query);
      const castOf = naiveNeighbours(rows, { roles: query.roles });
      const isCredited = (cast) =>
        query.people ? query.people.every((id) => cast.includes(id)) : !query.roles || cast.length > 0;
      const matches = titles.filter(
        (title) =>
          passing.has(tt(title.id)) &&
          isCredited(castOf(tt(title.id))) &&
          within(title.votes, undefined, query.maxVotes) &&
          within(title.runtime, query.runtimeFrom, query.runtimeTo) &&
          passesFacts(title, query),
      );
      const sortValue = ({ votes, rating, year, facts }) =>
        query.sort?.startsWith('fact.')
          ? facts[query.sort.slice(5)]
          : { votes: votes || null, rating: votes ? rating : null, year }[query.sort ?? 'votes'];
      const order = naiveOrder(
        matches.map((title) => [
          tt(title.id),
          query.sort === 'fact.language' ? sortValue(title)?.toLowerCase() : sortValue(title),
        ]),
        query.order,
      );

      const facets = await expectPages('/titles', query, order, matches);
      expect(byValue(facets.kinds)).toEqual(tally(matches.map(({ kind }) => kind)));
      expect(byValue(facets.genres)).toEqual(tally(matches.flatMap(({ genres }) => genres?.split(','))));
      expect(byValue(facets.decades)).toEqual(tally(matches.map(({ year }) => year && year - (year % 10))));
      return matches.length;
    },
  ));

test('people are ranked on their credits that pass the filters, as a naive version does it', () =>
  check(
    {
      sort: orNone('votes', 'titles', 'fact.height'),
      bornFrom: one(1931, 1960),
      bornTo: one(1960),
      'fact.height.max': one(175),
    },
    async (query) => {
      const titlesOf = naiveNeighbours(rows, query);
      const matches = people.filter(
        (person) =>
          titlesOf(nm(person.id)).length > 0 &&
          within(person.birthYear, query.bornFrom, query.bornTo) &&
          passesFacts(person, query),
      );
      const sortValue = ({ id, facts }) => {
        const own = titlesOf(nm(id));
        return {
          votes: sum(own.map((title) => votesOf.get(title))) || null,
          titles: own.length,
          'fact.height': facts.height,
        }[query.sort ?? 'votes'];
      };
      await expectPages(
        '/people',
        query,
        naiveOrder(
          matches.map((person) => [nm(person.id), sortValue(person)]),
          query.order,
        ),
        matches,
      );
      return matches.length;
    },
  ));

test('each node has the facts that its model gives it, and no others', async () => {
  for (const [nodes, format] of [
    ['titles', tt],
    ['people', nm],
  ] as const) {
    const results = (await api.pages(`/${nodes}`, { limit: 200 })).flatMap((page) => page.results);
    const expected = rows[nodes].map(({ id, facts }) => [format(id), JSON.parse(JSON.stringify(facts))]);
    expect(Object.fromEntries(results.map(({ id, facts }) => [id, facts]))).toStrictEqual(Object.fromEntries(expected));
  }
});

test('the centres have the means that /distances gives, least first', async () => {
  const { results } = await api.get('/centres');
  const means = await Promise.all(
    results.map(async ({ node }) => (await api.get(`/people/${node.id}/distances`)).mean),
  );
  expect(results.map(({ mean }) => mean)).toEqual(means.toSorted((a, b) => a - b));
  expect(results).toHaveLength(100);
});

test('similar titles share people with the given ones, pass the filters, and say why', async () => {
  const ids = everyNeighbour(nm(1)).slice(0, 2);
  const { results } = await api.get('/similar', { ids, kinds: 'movie', limit: 200 });
  const near = new Set(ids.flatMap(everyNeighbour).flatMap(naiveNeighbours(rows, { kinds: ['movie'] })));
  expect(results.map(({ node }) => node.id).sort()).toEqual([...near].filter((id) => !ids.includes(id)).sort());
  for (const { node, reason, links } of results) {
    expect(reason).toMatch(new RegExp(`${links[0].person.name}, who .* ${links[0].favourite.name}\\.`));
    for (const { person, favourite } of links)
      expect(everyNeighbour(person.id)).toEqual(expect.arrayContaining([node.id, favourite.id]));
  }
});

test('a text fact is matched in any letter case, and a repeated parameter adds to it', async () => {
  const { total } = (
    await api.request('/api/v1/titles?fact.language=KO&fact.language=korea,%20south&fact.wins=')
  ).json();
  expect(total).toBe(titles.filter(({ facts }) => /^ko/i.test(facts.language)).length);
});

test.each([
  ['titles?fact.height=1', 'fact.height: height is not a fact of titles; use '],
  ['titles?genre=Drama', 'genre: is unknown; use sort, '],
  ['titles?fact.wins=many', '"many" is not a number'],
  ['titles?fact.wins.min=1,2', 'must be one value'],
  ['titles?fact.opened=1999-02-30', 'is not a date'],
  ['titles?fact.restored=yes', 'is not true or false'],
  ['titles?fact.language.min=a', 'is only for numbers and dates'],
  ['titles?fact.language=%00', 'NUL'],
  ['titles?sort=fact.tags', 'is a list'],
  ['titles?people=tt0000001', 'is not an IMDb id such as nm'],
  ['titles?minVotes=5&maxVotes=4', 'must not be above maxVotes'],
  ['people?sort=rating', 'must be one of votes, titles'],
  ['people?bornFrom=1990&bornTo=1980', 'must not be after bornTo'],
  ['similar?ids=,', 'from 1 to 50'],
])('%s is refused with its reason', async (path, reason) => {
  expect((await api.request(`/api/v1/${path}`)).json()).toMatchObject({
    status: 400,
    detail: expect.stringContaining(reason),
  });
});

test('a cursor serves only the request that gave it', async () => {
  const { nextCursor: cursor } = await api.get('/titles', { 'fact.wins': 1, limit: 1 });
  await expect(api.get('/titles', { 'fact.wins': 2, cursor })).rejects.toThrow('gave 400');
  await expect(api.get('/titles', { 'fact.wins': 1, cursor: cursor.replace(/\d+$/, '999999999') })).rejects.toThrow(
    'gave 400',
  );
});
