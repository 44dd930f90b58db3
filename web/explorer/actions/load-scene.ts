import type { Node } from '../../../api/nodes/schemas.ts';
import { fetchCompany, fetchNeighbourhood, fetchSubgraph } from '../client/requests.ts';
import { pagingAfter } from '../layout/expansion.ts';
import { tidied } from '../layout/tidy.ts';
import { allowsCredit } from '../scene/filters.ts';
import { byEnds, edgesByNode, type Scene } from '../scene/scene.ts';
import { sceneOf, update, withParents } from '../scene/transitions.ts';

/** What a new scene takes from the one before. */
type Settings = Pick<Scene, 'filters' | 'look'>;

interface OpeningSize {
  neighbours: number;
  regulars: number;
  /** On the first screen: how many neighbours each node brings, step by step outwards from the best-known title. */
  branching: number[];
}

/** How much a scene opens with. A phone has room for less. */
export const openingSize = (): OpeningSize =>
  Math.min(innerWidth, innerHeight) < 500
    ? { neighbours: 12, regulars: 3, branching: [3, 2] }
    : { neighbours: 24, regulars: 7, branching: [5, 3, 1] };

/** The API ranks by a whole career, and only its best-known part is drawn, so more are asked for than are kept. */
const CANDIDATES = 30;

/**
 * A node with its neighbours and its regulars. A person's regulars are the people who keep turning up in their titles;
 * a title's are the titles that several of its people also made.
 */
export async function loadNodeScene(id: string, { filters, look }: Settings, signal: AbortSignal): Promise<Scene> {
  const size = openingSize();
  const [page, company] = await Promise.all([
    fetchNeighbourhood(id, { query: { limit: size.neighbours, ...filters }, signal }),
    fetchCompany(id, { query: { limit: CANDIDATES, ...filters }, signal }),
  ]);
  const candidates = company.results.filter(({ shared }) => shared > 1).map(({ node }) => node);
  const ids = (nodes: Node[]): string[] => nodes.map((node) => node.id);
  const { edges } =
    candidates.length > 0 ? await fetchSubgraph([id, ...ids([...page.nodes, ...candidates])], signal) : page;

  const credits = edgesByNode(edges.filter((edge) => allowsCredit(filters, edge)));
  const links = (node: Node): number => credits.get(node.id)?.length ?? 0;
  const regulars = candidates.filter((node) => links(node) > 1).sort((a, b) => links(b) - links(a));
  const around = [...page.nodes, ...regulars.slice(0, size.regulars)];

  const scene = withParents(
    sceneOf({ type: 'node', id }, { nodes: [page.center, ...around], edges }),
    new Map(around.map((node) => [node.id, id])),
  );
  return tidied(
    update({ ...scene, filters, look }, [id], () => ({ paging: pagingAfter(page, null), matching: page.total })),
  );
}

const NEIGHBOURS_SEARCHED = 50;

/** Some nodes, with those that join two or more of them. Where many do, those that join the most are kept. */
export async function loadJoinedScene(name: string, ids: string[], signal: AbortSignal): Promise<Scene> {
  const request = { query: { limit: NEIGHBOURS_SEARCHED }, signal };
  const pages = await Promise.all(ids.map((id) => fetchNeighbourhood(id, request)));
  const joining = [...byEnds(pages, ({ nodes }) => nodes.map(({ id }) => id))]
    .filter(([, joined]) => joined.length > 1)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, Math.max(12, ids.length))
    .map(([id]) => id);
  return tidied(sceneOf({ type: 'graph', name }, await fetchSubgraph([...ids, ...joining], signal)));
}
