import type { Node } from '../../../api/nodes/schemas.ts';
import { fameOf } from '../nodes/shape.ts';
import { edgesByNode, otherEnd, type Point, type Scene } from '../scene/scene.ts';
import { boxAround } from './box-grid.ts';
import { roomTakenIn } from './room.ts';

const ORIGIN_YEAR = 2000;
const LANE_HEIGHT = 96;
const FOOTPRINT = 104;
/** Under the lowest titles, which are the best known, for a name of two lines. */
const NAME_ROOM = 40;

export const xOfYear = (year: number, yearWidth: number): number => (year - ORIGIN_YEAR) * yearWidth;
export const yearAt = (x: number, yearWidth: number): number => ORIGIN_YEAR + x / yearWidth;

const yearOf = (node: Node | undefined): number | null => (node?.type === 'title' ? node.year : null);

/** A year's width that makes the timeline about as wide as a screen is for its height. */
export function yearWidthFor(nodes: Node[]): number {
  const years = nodes.flatMap((node) => yearOf(node) ?? []);
  const span = years.length > 0 ? Math.max(...years) - Math.min(...years) : 0;
  return Math.max(8, Math.round((190 * Math.sqrt(nodes.length)) / Math.max(span, 5)));
}

/**
 * The axis is y = 0. Titles stand above it at their year, the best known lowest. People hang below it, amid their
 * titles, and so do titles without a year. Nodes other than `ids` stay where they are.
 */
export function placeOnTimeline(scene: Scene, ids: string[], yearWidth: number): Map<string, Point> {
  const moving = new Set(ids);
  const all = [...scene.nodes.values()];
  const taken = roomTakenIn(scene, moving);
  const edges = edgesByNode(scene.edges.values());
  const meanYear = (some: (Node | undefined)[]): number | null => {
    const years = some.flatMap((node) => yearOf(node) ?? []);
    return years.length > 0 ? years.reduce((sum, year) => sum + year) / years.length : null;
  };
  const sceneYear = meanYear(all.map(({ node }) => node)) ?? ORIGIN_YEAR;

  // The axis keeps its height on screen, so a scene that is seen from further off leaves it more room.
  const axisRoom = 6 * Math.sqrt(all.length);

  function* candidates(node: Node): Generator<Point> {
    const year = yearOf(node);
    const neighbours = (edges.get(node.id) ?? []).map((edge) => scene.nodes.get(otherEnd(edge, node.id))?.node);
    const x = xOfYear(year ?? meanYear(neighbours) ?? sceneYear, yearWidth);
    for (let lane = 1; ; lane++) {
      if (year !== null) yield { x, y: -axisRoom - NAME_ROOM - lane * LANE_HEIGHT };
      else for (const shift of [0, 1, -1, 2, -2]) yield { x: x + shift * FOOTPRINT, y: axisRoom + lane * LANE_HEIGHT };
    }
  }

  const positions = new Map<string, Point>();
  const nodes = all.flatMap(({ node }) => (moving.has(node.id) ? [node] : []));
  for (const node of nodes.sort((a, b) => fameOf(b) - fameOf(a))) {
    for (const point of candidates(node)) {
      const footprint = boxAround(point, FOOTPRINT - 1, LANE_HEIGHT - 1);
      if (!taken.isFree(footprint)) continue;
      taken.add(footprint);
      positions.set(node.id, point);
      break;
    }
  }
  return positions;
}
