import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import {
  anyFilters,
  naiveNeighbours,
  naivePaths,
  nm,
  ROLES,
  someOf,
  sometimes,
  titleFields,
  tt,
} from './naive-graph.ts';
import { publish, serve } from './serve.ts';

const SEED = 1999;
const SIZE = 14;

const place = fc.nat(SIZE - 1);
const shape = fc.record({
  facts: fc.array(fc.record(titleFields), { minLength: SIZE, maxLength: SIZE }),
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

const anyCase = fc.constantFrom(...graphs).chain((graph) => {
  const id = fc.constantFrom(...graph.ids);
  return fc.record({
    graph: fc.constant(graph),
    from: id,
    to: id,
    avoid: sometimes(fc.array(id)),
    filters: anyFilters,
    order: fc.constantFrom(undefined, 'asc', 'desc'),
    theirRoles: someOf(...ROLES),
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
    const reached = [...naivePaths(naiveNeighbours(graph, filters), from)].filter(([id]) => id.startsWith('nm'));
    const degrees = reached.map(([, [path]]) => (path.length - 1) / 2);
    const atTwo = (await api.pages(`/people/${from}/distances/2`, { ...filters, limit: 3 })).flatMap(
      ({ results }) => results,
    );
    expect(idsOf(atTwo).sort()).toEqual(reached.flatMap(([id, [path]]) => (path.length === 5 ? id : [])).sort());
    expect(await api.get(`/people/${from}/distances`, filters)).toEqual({
      histogram: [...new Set(degrees)].map((degree) => degrees.filter((other) => other === degree).length),
      unreachable: all('people').length - degrees.length,
      mean: degrees.reduce((sum, degree) => sum + degree) / degrees.length,
    });
  }));

test.each(['votes', 'rating', 'year', 'billing'])('paging by %s gives each neighbour once, in order', (sort) =>
  check(40, async ({ graph, from, filters, order }) => {
    const expected = naiveNeighbours(graph, filters, [from])(from);
    const pages = await api.pages(`${urlOf(from)}/neighbourhood`, { ...filters, sort, order, limit: 2 });
    const nodes = pages.flatMap((page) => page.nodes);
    const edges = pages.flatMap((page) => page.edges);
    expect(idsOf(nodes).sort()).toEqual(expected.toSorted());
    expect(endsOf(edges)).toEqual(expected.map((id) => pairOf(id, from)).sort());
    for (const page of pages) expect(page).toMatchObject({ center: { id: from }, total: expected.length });
    for (const { id, degree } of nodes) expect(degree).toBe(naiveNeighbours(graph)(id).length);

    const billingOf = ({ id }) => edges.find(({ titleId, personId }) => id === titleId || id === personId).billing;
    const sign = (order ?? (sort === 'billing' ? 'asc' : 'desc')) === 'asc' ? 1 : -1;
    const values = nodes.map((node) => sign * ((sort === 'billing' ? billingOf(node) : node[sort]) ?? sign * 1e9));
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
  check(120, async ({ graph, from, filters, theirRoles }) => {
    const isPerson = from.startsWith('nm');
    const own = naiveNeighbours(graph, filters, [from])(from);
    const theirs = naiveNeighbours(graph, { ...filters, roles: (isPerson && theirRoles) || filters.roles }, [from]);
    const expected = {};
    for (const id of own.flatMap(theirs)) if (id !== from) expected[id] = (expected[id] ?? 0) + 1;
    const path = `${urlOf(from)}/${isPerson ? 'collaborators' : 'related'}`;
    const pages = await api.pages(path, { ...filters, ...(isPerson && { theirRoles }), limit: 4 });
    const results = pages.flatMap((page) => page.results);
    for (const { node, shared, titles } of isPerson ? results : []) {
      expect(own.filter((title) => theirs(title).includes(node.id) && idsOf(titles).includes(title))).toHaveLength(
        Math.min(shared, 3),
      );
    }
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

    const { degrees } = (await api.request('/api/v1/degrees?roles=actor&yearTo=2000', { method: 'POST', body })).json();
    const filtered = (id) => naiveNeighbours(graph, { roles: ['actor'], yearTo: 2000 }, [id])(id).length;
    expect(degrees).toEqual(Object.fromEntries(ids.map((id) => [id, filtered(id)])));
  }));
