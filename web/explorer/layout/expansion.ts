import type { Neighbourhood } from '../../../api/neighbourhood/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { MAX_LIMIT } from '../client/requests.ts';
import type { NodesAndEdges, Paging, Scene } from '../scene/scene.ts';
import { place, update, withEdges, withNodes } from '../scene/transitions.ts';
import type { Shown } from '../scene/view.ts';
import { placeAround } from './around.ts';
import { settle, takesRoom } from './room.ts';
import { placeOnTimeline } from './timeline.ts';

export const PAGE_SIZE = 12;
const MAX_ARRIVALS = 2 * PAGE_SIZE;

/** Neighbours that came by other ways may lie past the cursor, so ask for enough to get a page of new ones. */
export const pageLimit = ({ known, paging }: Shown): number =>
  Math.min(MAX_LIMIT, PAGE_SIZE + Math.max(0, known - (paging?.passed ?? 0)));

/** Sets new nodes beside their parent, or beside the scene when there is none. Nothing else moves. */
export function withArrivals(scene: Scene, { nodes, edges }: NodesAndEdges, parent: string | null): Scene {
  const arrivals = nodes.filter(({ id }) => !scene.nodes.has(id));
  const unplaced = arrivals.map((node) => place(node, { x: 0, y: 0 }, parent));
  const ids = arrivals.map(({ id }) => id);
  const grown = withEdges(withNodes({ ...scene, unlinked: [...scene.unlinked, ...ids] }, unplaced), edges);
  if (scene.yearWidth) return settle(grown, placeOnTimeline(grown, ids, scene.yearWidth));
  const drawn = arrivals.filter((node) => takesRoom(scene, node)).map(({ id }) => id);
  return settle(grown, placeAround(scene, drawn, parent));
}

export const pagingAfter = (page: Neighbourhood, from: Paging | null): Paging => ({
  cursor: page.nextCursor,
  passed: (from?.passed ?? 0) + page.nodes.length,
});

/** Adds a page of neighbours that was read from the cursor of `from`. */
export function withPage(scene: Scene, page: Neighbourhood, from: Paging | null): Scene {
  const fresh: Node[] = page.nodes.filter(({ id }) => !scene.nodes.has(id));
  const grown = withArrivals(scene, { nodes: fresh.slice(0, MAX_ARRIVALS), edges: page.edges }, page.center.id);
  // The cursor never passes a neighbour that was left out.
  const paging = fresh.length > MAX_ARRIVALS ? from : pagingAfter(page, from);
  return update(grown, [page.center.id], () => ({ paging, matching: page.total, node: page.center }));
}
