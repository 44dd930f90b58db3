import { allowsCredit, allowsTitle, type Filters } from '../../web/explorer/scene/filters.ts';
import { edgesByNode, type NodesAndEdges, otherEnd } from '../../web/explorer/scene/scene.ts';

function filtersIn(query: URLSearchParams): Filters {
  const list = (name: string) => query.get(name)?.split(',') ?? [];
  const number = (name: string) => (query.has(name) ? Number(query.get(name)) : null);
  const [kinds, roles, genres] = ['kinds', 'roles', 'genres'].map(list);
  const [yearFrom, yearTo, minRating] = ['yearFrom', 'yearTo', 'minRating'].map(number);
  return { kinds, roles, genres, yearFrom, yearTo, minRating };
}

/** The API's answers, worked out naively from a small catalogue. Its order stands for fame. */
export function standInApi({ nodes, edges }: NodesAndEdges) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const credits = edgesByNode(edges);

  function neighbours(id: string, filters: Filters, exempt = [id]): string[] {
    const passes = (other: string) =>
      byId.get(other).type === 'person' || exempt.includes(other) || allowsTitle(filters, byId.get(other));
    const followed = (credits.get(id) ?? []).filter((edge) => allowsCredit(filters, edge));
    return followed.map((edge) => otherEnd(edge, id)).filter(passes);
  }

  function shortestPaths({ from, to, avoid }, filters: Filters): string[][] {
    const seen = new Set([from, ...avoid]);
    let paths = [[from]];
    while (paths.length > 0 && !seen.has(to)) {
      const onward = (path: string[]) => neighbours(path.at(-1), filters, [from, to]).filter((id) => !seen.has(id));
      paths = paths.flatMap((path) => onward(path).map((id) => [...path, id]));
      for (const path of paths) seen.add(path.at(-1));
    }
    return paths.filter((path) => path.at(-1) === to);
  }

  const subgraph = (ids: string[], filters?: Filters) => ({
    nodes: [...new Set(ids)].flatMap((id) => byId.get(id) ?? []),
    edges: edges.filter(
      (edge) => ids.includes(edge.titleId) && ids.includes(edge.personId) && (!filters || allowsCredit(filters, edge)),
    ),
  });

  /** Undefined stands for a 404. */
  function answer({ pathname, searchParams: query }: URL, body?: { ids: string[] }): object | undefined {
    const [resource, id, part] = pathname.split('/').slice(3);
    const filters = filtersIn(query);
    const start = Number(query.get('cursor'));
    const end = start + Number(query.get('limit'));
    if (resource === 'subgraph') return subgraph(body.ids);
    if (resource === 'degrees')
      return { degrees: Object.fromEntries(body.ids.map((id) => [id, neighbours(id, filters).length])) };
    if (resource === 'paths') {
      const [from, to] = [query.get('from'), query.get('to')];
      if (!byId.has(from) || !byId.has(to)) return undefined;
      const paths = shortestPaths({ from, to, avoid: query.get('avoid')?.split(',') ?? [] }, filters);
      const hops = paths[0] ? paths[0].length - 1 : null;
      const verdict = { connected: hops !== null, hops, degrees: hops && Math.ceil(hops / 2), count: paths.length };
      return { ...verdict, paths, ...subgraph([from, to, ...paths.flat()], filters) };
    }
    if (!id) return { results: nodes.slice(0, 1) };
    if (!byId.has(id)) return undefined;

    const all = neighbours(id, filters);
    if (part === 'neighbourhood') {
      const {
        nodes: [center, ...page],
        edges,
      } = subgraph([id, ...all.slice(start, end)]);
      return { center, nodes: page, edges, total: all.length, nextCursor: end < all.length ? String(end) : null };
    }
    const met = all.flatMap((other) => neighbours(other, filters)).filter((other) => other !== id);
    const results = [...new Set(met)].map((other) => ({
      node: byId.get(other),
      shared: met.filter((each) => each === other).length,
    }));
    return { results: results.sort((a, b) => b.shared - a.shared).slice(0, end) };
  }

  return { answer, neighbours, shortestPaths };
}
