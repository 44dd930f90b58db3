import type { Neighbourhood } from '../../../api/neighbourhood/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { Graph, Paging, Scene } from '../scene/scene.ts';
import { move, place, update, withEdges, withNodes } from '../scene/transitions.ts';
import type { Shown } from '../scene/view.ts';
import { placeAround } from './around.ts';
import { placeOnTimeline } from './timeline.ts';

export const FIRST_PAGE_SIZE = 18;
const PAGE_SIZE = 12;
const MAX_ARRIVALS = 2 * PAGE_SIZE;
const MAX_LIMIT = 200;

/** Neighbours that came by other ways may lie past the cursor, so ask for enough to get a page of new ones. */
export const pageLimit = ({ known, paging }: Shown): number =>
  Math.min(MAX_LIMIT, PAGE_SIZE + Math.max(0, known - (paging?.passed ?? 0)));

/** Sets new nodes beside their parent, or beside the scene when there is none. Nothing else moves. */
export function withArrivals(scene: Scene, { nodes, edges }: Graph, parent: string | null): Scene {
  const arrivals = nodes.filter(({ id }) => !scene.nodes.has(id));
  const unplaced = arrivals.map((node) => place(node, { x: 0, y: 0 }, parent));
  const grown = withEdges(withNodes(scene, unplaced), edges);
  const ids = arrivals.map(({ id }) => id);
  return move(grown, scene.yearWidth ? placeOnTimeline(grown, ids, scene.yearWidth) : placeAround(scene, ids, parent));
}

/** Adds a page of neighbours that was read from the cursor of `from`. */
export function withPage(scene: Scene, page: Neighbourhood, from: Paging | null): Scene {
  const fresh: Node[] = page.nodes.filter(({ id }) => !scene.nodes.has(id));
  const grown = withArrivals(scene, { nodes: fresh.slice(0, MAX_ARRIVALS), edges: page.edges }, page.center.id);
  // The cursor never passes a neighbour that was left out.
  if (fresh.length > MAX_ARRIVALS) return grown;
  const paging = { cursor: page.nextCursor, passed: (from?.passed ?? 0) + page.nodes.length, total: page.total };
  return update(grown, [page.center.id], () => ({ paging, node: page.center }));
}
