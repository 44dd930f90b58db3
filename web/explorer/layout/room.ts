import { MAX_NODE_SIZE } from '../nodes/shape.ts';
import type { Placed, Point } from '../scene/scene.ts';
import { type Box, BoxGrid, boxAround } from './box-grid.ts';

/** The space that a node keeps to itself. */
export const roomAt = (point: Point): Box => boxAround(point, MAX_NODE_SIZE + 6, MAX_NODE_SIZE + 6);

export function roomTakenBy(nodes: Iterable<Placed>): BoxGrid {
  const taken = new BoxGrid();
  for (const placed of nodes) taken.add(roomAt(placed));
  return taken;
}
