import type { Edge, Node } from '../../../api/nodes/schemas.ts';
import type { Filters } from './filters.ts';
import {
  byEnds,
  EMPTY_SCENE,
  edgeId,
  type NodesAndEdges,
  namedIds,
  type Placed,
  type Point,
  type Scene,
  type Subject,
} from './scene.ts';

export const place = (node: Node, { x, y }: Point, parent: string | null = null): Placed => ({
  node,
  x,
  y,
  parent,
  pinned: false,
  added: false,
  dismissed: false,
  paging: null,
  matching: null,
});

/** Nodes that are already there stay as they are. */
export function withNodes(scene: Scene, arrivals: Placed[]): Scene {
  const nodes = new Map(scene.nodes);
  for (const placed of arrivals) if (!nodes.has(placed.node.id)) nodes.set(placed.node.id, placed);
  return { ...scene, nodes };
}

/** Takes the edges that are new and have both ends in the scene. Without any, the scene is returned as it is. */
export function withEdges(scene: Scene, edges: Edge[]): Scene {
  const fitting = edges.filter(
    (edge) => scene.nodes.has(edge.titleId) && scene.nodes.has(edge.personId) && !scene.edges.has(edgeId(edge)),
  );
  if (fitting.length === 0) return scene;
  return { ...scene, edges: new Map([...scene.edges, ...fitting.map((edge) => [edgeId(edge), edge] as const)]) };
}

/** A scene whose nodes have yet to be given their places. */
export function sceneOf(subject: Subject, { nodes, edges }: NodesAndEdges): Scene {
  const named = namedIds(subject);
  const about = nodes.filter(({ id }) => named.includes(id));
  const unplaced = nodes.map((node) => place(node, { x: 0, y: 0 }));
  return withEdges(withNodes({ ...EMPTY_SCENE, subject, about }, unplaced), edges);
}

export function update(scene: Scene, ids: Iterable<string>, change: (placed: Placed) => Partial<Placed>): Scene {
  const nodes = new Map(scene.nodes);
  for (const id of ids) {
    const placed = nodes.get(id);
    if (placed) nodes.set(id, { ...placed, ...change(placed) });
  }
  return { ...scene, nodes };
}

/** Positions are whole numbers, which keeps links short and restores them exactly. */
export const move = (scene: Scene, positions: ReadonlyMap<string, Point>): Scene =>
  update(scene, positions.keys(), (placed) => {
    const { x, y } = positions.get(placed.node.id) ?? placed;
    return { x: Math.round(x) || 0, y: Math.round(y) || 0 };
  });

export const withParents = (scene: Scene, parents: ReadonlyMap<string, string>): Scene =>
  update(scene, parents.keys(), ({ node }) => ({ parent: parents.get(node.id) }));

export const setPinned = (scene: Scene, ids: string[], pinned: boolean): Scene =>
  update(scene, ids, () => ({ pinned }));

export const setDismissed = (scene: Scene, ids: string[], dismissed: boolean): Scene =>
  update(scene, ids, () => ({ dismissed }));

/** Cursors and counts belong to the filters that they were read with. */
export const setFilters = (scene: Scene, filters: Filters): Scene =>
  update({ ...scene, filters }, scene.nodes.keys(), () => ({ paging: null, matching: null }));

/** Removed nodes count as hidden again, so their neighbours' paging starts over. */
export function remove(scene: Scene, ids: ReadonlySet<string>): Scene {
  if (ids.size === 0) return scene;
  const edges = new Map<string, Edge>();
  const bereft = new Set<string>();
  for (const [id, edge] of scene.edges) {
    if (ids.has(edge.titleId) || ids.has(edge.personId)) bereft.add(edge.titleId).add(edge.personId);
    else edges.set(id, edge);
  }
  const nodes = new Map([...scene.nodes].filter(([id]) => !ids.has(id)));
  const orphans = [...nodes].filter(([, { parent }]) => parent !== null && ids.has(parent)).map(([id]) => id);
  const unlinked = scene.unlinked.filter((id) => nodes.has(id));
  // Until the edges of newcomers are known, any node may have lost a neighbour.
  const paged = scene.unlinked.length > 0 ? nodes.keys() : bereft;
  const left = update({ ...scene, nodes, edges, unlinked }, paged, () => ({ paging: null }));
  return update(left, orphans, () => ({ parent: null }));
}

/** Where only people are drawn, the titles that two of them share stay too, since those are their lines. */
export function keepOnly(scene: Scene, ids: string[]): Scene {
  const kept = new Set(ids);
  const credits = scene.peopleOnly ? [...scene.edges.values()].filter(({ personId }) => kept.has(personId)) : [];
  for (const [id, shared] of byEnds(credits, ({ titleId }) => [titleId])) if (shared.length > 1) kept.add(id);
  const others = [...scene.nodes].filter(([id, { dismissed }]) => !kept.has(id) && !dismissed);
  return remove(scene, new Set(others.map(([id]) => id)));
}
