import type { Node } from '../../../api/nodes/schemas.ts';
import { MAX_NODE_SIZE } from '../nodes/shape.ts';
import type { Point, Scene } from '../scene/scene.ts';
import { move } from '../scene/transitions.ts';
import { type Box, BoxGrid, boxAround } from './box-grid.ts';

export const TURN = 2 * Math.PI;
const ROOM = MAX_NODE_SIZE + 4;
const SEARCH_STEP = 16;

export const polar = (centre: Point, radius: number, angle: number): Point => ({
  x: Math.round(centre.x + radius * Math.cos(angle)),
  y: Math.round(centre.y + radius * Math.sin(angle)),
});

/** The space that a node keeps to itself: enough for any size, so that no change of look makes two overlap. */
export const roomAt = (point: Point): Box => boxAround(point, ROOM, ROOM);

/** A dismissed or filtered node keeps its room, to come back to. Titles are laid out afresh after the people-only view. */
export const takesRoom = ({ peopleOnly }: Scene, node: Node): boolean => !peopleOnly || node.type === 'person';

export function roomTakenIn(scene: Scene, except?: { has(id: string): boolean }): BoxGrid {
  const taken = new BoxGrid();
  for (const [id, placed] of scene.nodes) {
    if (!except?.has(id) && takesRoom(scene, placed.node)) taken.add(roomAt(placed));
  }
  return taken;
}

function nearestFree(taken: BoxGrid, wish: Point): Point {
  // The rings draw apart, so that the way out of a crowd takes few tries.
  for (let radius = 0; ; radius += SEARCH_STEP + radius / 8) {
    const tries = Math.min(24, 1 + Math.floor((TURN * radius) / SEARCH_STEP));
    for (let turn = 0; turn < tries; turn++) {
      const point = polar(wish, radius, (TURN * turn) / tries);
      if (taken.isFree(roomAt(point))) return point;
    }
  }
}

/** Moves each node, in order, as near to its wished place as it can go without lying on another. */
export function settle(scene: Scene, wishes: ReadonlyMap<string, Point>): Scene {
  const taken = roomTakenIn(scene, wishes);
  const places = new Map<string, Point>();
  for (const [id, wish] of wishes) {
    const node = scene.nodes.get(id)?.node;
    if (!node || !takesRoom(scene, node)) continue;
    const point = nearestFree(taken, wish);
    taken.add(roomAt(point));
    places.set(id, point);
  }
  return move(scene, places);
}
