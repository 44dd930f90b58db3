import type { Point, Scene } from '../scene/scene.ts';
import { polar, roomAt, roomTakenIn, TURN, takesRoom } from './room.ts';

const FIRST_RADIUS = 180;
const RING_GAP = 116;
const ARC = 116;

/** Clockwise from the top. A crowd alternates between two radii, which leaves room for labels. */
function wheel(centre: Point, count: number): Point[] {
  const radiusOf = (index: number): number => (count <= 12 ? 230 : index % 2 === 0 ? 340 : 220);
  return Array.from({ length: count }, (_, index) => polar(centre, radiusOf(index), TURN * (index / count - 0.25)));
}

/** The free places nearest to the centre, favouring those that lie towards `heading`. */
function fan(scene: Scene, centre: Point, heading: number, count: number): Point[] {
  const taken = roomTakenIn(scene);
  const free: { point: Point; cost: number }[] = [];
  for (let ring = 0; ring < 3 || free.length < 4 * count; ring++) {
    const radius = FIRST_RADIUS + ring * RING_GAP;
    const slots = Math.floor((TURN * radius) / ARC);
    for (let slot = 0; slot < slots; slot++) {
      const offset = (TURN * (slot + (ring % 2) / 2)) / slots;
      const point = polar(centre, radius, heading + offset);
      if (taken.isFree(roomAt(point))) free.push({ point, cost: radius * (2 - Math.cos(offset)) });
    }
  }
  return free.sort((a, b) => a.cost - b.cost).map(({ point }) => point);
}

function middleOf(points: Point[]): Point {
  const mean = (axis: 'x' | 'y'): number => points.reduce((sum, point) => sum + point[axis], 0) / (points.length || 1);
  return { x: mean('x'), y: mean('y') };
}

function freePlaces(scene: Scene, count: number, parentId: string | null): Point[] {
  const placed = [...scene.nodes.values()].filter(({ node }) => takesRoom(scene, node));
  const parent = parentId === null ? undefined : scene.nodes.get(parentId);
  if (!parent) {
    const right = Math.max(0, ...placed.map(({ x }) => x));
    return fan(scene, { x: right, y: middleOf(placed).y }, 0, count);
  }
  if (placed.length === 1) return wheel(parent, count);
  const behind = scene.nodes.get(parent.parent ?? '') ?? middleOf(placed);
  return fan(scene, parent, Math.atan2(parent.y - behind.y, parent.x - behind.x), count);
}

/** Places for nodes that are about to join the scene: around their parent, on the side away from the crowd. */
export function placeAround(scene: Scene, ids: string[], parentId: string | null): Map<string, Point> {
  const places = freePlaces(scene, ids.length, parentId);
  return new Map(ids.map((id, index) => [id, places[index] ?? { x: 0, y: 0 }]));
}
