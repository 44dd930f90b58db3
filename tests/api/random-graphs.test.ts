import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { naiveNeighbours, naivePaths, nm, tt } from './naive-graph.ts';
import { publish, serve } from './serve.ts';

const SEED = 1999;
const ROLES = ['actor', 'actress', 'director'];
const SIZE = 14;

const titleFacts = fc.record({
  kind: fc.constantFrom('movie', 'movie', 'tvSeries', 'tvMovie'),
  genres: fc.constantFrom(null, 'Drama', 'Drama,Sci-Fi', 'Comedy,Drama', 'Sci-Fi'),
  year: fc.constantFrom(null, 1980, 1990, 2000, 2010),
  votes: fc.constantFrom(0, 10, 10, 500, 90_000),
  rating: fc.constantFrom(5, 7.1, 7.3, 8.7),
});
const place = fc.nat(SIZE - 1);
const shape = fc.record({
  facts: fc.array(titleFacts, { minLength: SIZE, maxLength: SIZE }),
  links: fc.array(fc.tuple(place, place, fc.constantFrom(...ROLES)), { minLength: 15, maxLength: 90, size: 'max' }),
});

// One catalogue holds all the graphs side by side, so that they go through the real models in a single build.
const graphs = fc.sample(shape, { seed: SEED, numRuns: 60, unbiased: true }).map(({ facts, links }, number) => {
  const key = (at) => 1 + number + at * 1_000_003;
  const titles = facts.map((title, at) => ({ id: key(at), ...title }));
  const credits = links.map(([title, person, role]) => ({ title: key(title), person: key(person), role }));
  const people = [...new Set(credits.map(({ person }) => person))].map((id) => ({ id }));
  return { titles, people, credits, ids: [...titles.map(({ id }) => tt(id)), ...people.map(({ id }) => nm(id))] };
});
const all = (part) => graphs.flatMap((graph) => graph[part]);

const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, { arbitrary, weight: 1 });
const someOf = (...values) => sometimes(fc.subarray(values, { minLength: 1 }));
const anyFilters = fc.record({
  roles: someOf(...ROLES),
  kinds: someOf('movie', 'tvSeries', 'short'),
  genres: someOf('Drama', 'Sci-Fi', 'Western'),
  yearFrom: sometimes(fc.constantFrom(1980, 1990)),
  yearTo: sometimes(fc.constantFrom(2000, 2010)),
  minVotes: sometimes(fc.constantFrom(10, 11)),
  minRating: sometimes(fc.constantFrom(7.1, 7.3)),
});
const anyCase = fc.constantFrom(...graphs).chain((graph) => {
  const id = fc.constantFrom(...graph.ids);
  return fc.record({
    graph: fc.constant(graph),
    from: id,
    to: id,
    avoid: sometimes(fc.array(id)),
    filters: anyFilters,
  });
});
const check = (numRuns, property) =>
  fc.assert(fc.asyncProperty(anyCase, property), { seed: SEED, numRuns, unbiased: true });

const idsOf = (nodes) => nodes.map(({ id }) => id);
const endsOf = (edges) => edges.map(({ titleId, personId }) => `${personId} ${titleId}`).sort();
const pairOf = (a, b) => [a, b].sort().join(' ');
const urlOf = (id) => `/${id.startsWith('tt') ? 'titles' : 'people'}/${id}`;

let api;
beforeAll(async () => {
  api = await serve(
    (await publish({ titles: all('titles'), people: all('people'), credits: all('credits') })).database,
  );
});

async function allPages(path, query) {
  const pages = [await api.get(path, query)];
  while (pages.at(-1).nextCursor) pages.push(await api.get(path, { ...query, cursor: pages.at(-1).nextCursor }));
  return pages;
}

test('paths have the lengths and counts of a naive search, and the best known come first', async () => {
  const seen = { longest: 0, most: 0, unconnected: 0 };
  await check(500, async ({ graph, from, to, avoid, filters }) => {
    const query = { ...filters, avoid: avoid?.filter((id) => id !== from && id !== to), from, to };
    const expected = naivePaths(naiveNeighbours(graph, query, [from, to]), from).get(to) ?? [];
    const hops = expected[0] ? expected[0].length - 1 : null;

    const reply = await api.get('/paths', { ...query, limit: 200 });
    expect(reply).toMatchObject({ connected: hops !== null, hops, count: expected.length, countIsExact: true });
    expect(reply.paths.toSorted()).toEqual(expected.toSorted());
    expect(idsOf(reply.nodes).sort()).toEqual([...new Set([from, to, ...expected.flat()])].sort());
    const steps = expected.flatMap((path) => path.slice(1).map((id, at) => pairOf(id, path[at])));
    expect(endsOf(reply.edges)).toEqual([...new Set(steps)].sort());

    const everyNeighbour = naiveNeighbours(graph);
    const votes = (id) =>
      id.startsWith('tt')
        ? graph.titles.find((title) => tt(title.id) === id).votes
        : everyNeighbour(id).reduce((sum, title) => sum + votes(title), 0);
    const fame = (id) => Math.round(1000 * Math.log1p(votes(id) + everyNeighbour(id).length));
    const fames = reply.paths.map((path) => path.reduce((sum, id) => sum + fame(id), 0));
    expect(fames).toEqual(fames.toSorted((a, b) => b - a));
    expect((await api.get('/paths', { ...query, limit: 2 })).paths).toEqual(reply.paths.slice(0, 2));

    seen.longest = Math.max(seen.longest, hops ?? 0);
    seen.most = Math.max(seen.most, expected.length);
    seen.unconnected += Number(hops === null);
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(6);
});

test('distances agree with a naive search', () =>
  check(100, async ({ graph, from, filters }) => {
    fc.pre(from.startsWith('nm'));
    const degrees = [...naivePaths(naiveNeighbours(graph, filters), from)]
      .filter(([id]) => id.startsWith('nm'))
      .map(([, [path]]) => (path.length - 1) / 2);
    expect(await api.get(`/people/${from}/distances`, filters)).toEqual({
      histogram: [...new Set(degrees)].map((degree) => degrees.filter((other) => other === degree).length),
      unreachable: all('people').length - degrees.length,
      mean: degrees.reduce((sum, degree) => sum + degree) / degrees.length,
    });
  }));

test.each(['votes', 'rating', 'year', 'billing'])('paging by %s gives each neighbour once, in order', (sort) =>
  check(40, async ({ graph, from, filters }) => {
    const expected = naiveNeighbours(graph, filters, [from])(from);
    const pages = await allPages(`${urlOf(from)}/neighbourhood`, { ...filters, sort, limit: 2 });
    const nodes = pages.flatMap((page) => page.nodes);
    const edges = pages.flatMap((page) => page.edges);
    expect(idsOf(nodes).sort()).toEqual(expected.toSorted());
    expect(endsOf(edges)).toEqual(expected.map((id) => pairOf(id, from)).sort());
    for (const page of pages) expect(page).toMatchObject({ center: { id: from }, total: expected.length });
    for (const { id, degree } of nodes) expect(degree).toBe(naiveNeighbours(graph)(id).length);

    const billingOf = ({ id }) => edges.find(({ titleId, personId }) => id === titleId || id === personId).billing;
    const values = nodes.map((node) => (sort === 'billing' ? billingOf(node) : -(node[sort] ?? -1)));
    expect(values).toEqual(values.toSorted((a, b) => a - b));
  }),
);

test("depth 2 adds the neighbours' neighbours, and every edge that leads to one", () =>
  check(60, async ({ graph, from, filters }) => {
    const neighboursOf = naiveNeighbours(graph, filters, [from]);
    const ring = neighboursOf(from);
    const reply = await api.get(`${urlOf(from)}/neighbourhood`, { ...filters, depth: 2 });
    const expected = new Set([...ring, ...ring.flatMap(neighboursOf)].filter((id) => id !== from));
    expect(idsOf(reply.nodes).sort()).toEqual([...expected].sort());
    expect(endsOf(reply.edges)).toEqual(ring.flatMap((id) => neighboursOf(id).map((far) => pairOf(id, far))).sort());
  }));

test('collaborators and related titles count what is shared, most first', () =>
  check(80, async ({ graph, from, filters }) => {
    const neighboursOf = naiveNeighbours(graph, filters, [from]);
    const expected = {};
    for (const id of neighboursOf(from).flatMap(neighboursOf)) if (id !== from) expected[id] = (expected[id] ?? 0) + 1;
    const path = `${urlOf(from)}/${from.startsWith('tt') ? 'related' : 'collaborators'}`;
    const results = (await allPages(path, { ...filters, limit: 4 })).flatMap((page) => page.results);
    expect(Object.fromEntries(results.map(({ node, shared }) => [node.id, shared]))).toEqual(expected);
    expect(results.map(({ shared }) => shared)).toEqual(Object.values(expected).sort((a, b) => b - a));
  }));

test('a subgraph has every edge among its nodes, and names what is missing', () =>
  check(40, async ({ graph, from, to }) => {
    const neighboursOf = naiveNeighbours(graph);
    const ids = [...new Set([from, to, ...neighboursOf(from), ...neighboursOf(to)])];
    const body = { ids: [...ids, 'tt0999999', from] };
    const reply = (await api.request('/api/v1/subgraph', { method: 'POST', body })).json();
    const pairs = ids.flatMap((id) => neighboursOf(id).flatMap((far) => (ids.includes(far) ? [pairOf(id, far)] : [])));
    expect(idsOf(reply.nodes)).toEqual(ids);
    expect(endsOf(reply.edges)).toEqual([...new Set(pairs)].sort());
    expect(reply.missing).toEqual(['tt0999999']);
  }));
