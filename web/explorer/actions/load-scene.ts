import { queryClient } from '../../shared/query-client.ts';
import { pathsQuery } from '../client/paths-query.ts';
import { fetchNeighbourhood, fetchSubgraph } from '../client/requests.ts';
import { placeInColumns } from '../layout/columns.ts';
import { FIRST_PAGE_SIZE, withPage } from '../layout/expansion.ts';
import { tidyPositions } from '../layout/tidy-positions.ts';
import type { Filters } from '../scene/filters.ts';
import { type Connection, EMPTY_SCENE, type Graph, type Scene, type Subject } from '../scene/scene.ts';
import { move, place, update, withEdges, withNodes } from '../scene/transitions.ts';

/** A scene whose nodes have yet to be given their places. */
function sceneOf(subject: Subject, { nodes, edges }: Graph): Scene {
  const unplaced = nodes.map((node) => place(node, { x: 0, y: 0 }));
  return withEdges(withNodes({ ...EMPTY_SCENE, subject }, unplaced), edges);
}

export async function loadNodeScene(id: string, filters: Filters): Promise<Scene> {
  const page = await fetchNeighbourhood(id, { query: { limit: FIRST_PAGE_SIZE, ...filters } });
  const alone = sceneOf({ type: 'node', id }, { nodes: [page.center], edges: [] });
  return withPage({ ...alone, filters }, page, null);
}

export async function loadConnectionScene(connection: Connection, filters: Filters): Promise<Scene> {
  const reply = await queryClient.fetchQuery(pathsQuery(connection, filters));
  const paths = reply.connected ? reply.paths : [[connection.from, connection.to]];
  return move({ ...sceneOf(connection, reply), filters }, placeInColumns(paths));
}

export async function layOutGraph(subject: Subject, graph: Graph, parents = new Map<string, string>()): Promise<Scene> {
  const scene = update(sceneOf(subject, graph), parents.keys(), ({ node }) => ({ parent: parents.get(node.id) }));
  return move(scene, await tidyPositions(scene));
}

export async function loadJoinedScene(name: string, ids: string[]): Promise<Scene> {
  const pages = await Promise.all(ids.map((id) => fetchNeighbourhood(id, { query: { limit: 50 } })));
  const met = pages.flatMap(({ nodes }) => nodes.map(({ id }) => id));
  const joining = met.filter((id, index) => met.indexOf(id) < index);
  return layOutGraph({ type: 'graph', name }, await fetchSubgraph([...new Set([...ids, ...joining])]));
}

export function pathScene(path: string[], { nodes, edges }: Graph): Scene {
  const onPath = path.flatMap((id) => nodes.find((node) => node.id === id) ?? []);
  const name = `${onPath[0]?.name} to ${onPath.at(-1)?.name}`;
  return move(sceneOf({ type: 'graph', name }, { nodes: onPath, edges }), placeInColumns([path]));
}
