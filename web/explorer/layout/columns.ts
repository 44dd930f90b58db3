import type { Point } from '../scene/scene.ts';

const MIN_COLUMN_GAP = 190;
const ROW_GAP = 120;
const ZIGZAG = { x: 130, y: -150 };

/** A canvas that is taller than it is wide reads from the top down. Labels then need the room across, not along. */
export const placeInRows = (paths: string[][]): Map<string, Point> =>
  new Map([...placeInColumns(paths)].map(([id, { x, y }]) => [id, { x: y * 1.5, y: x * 0.64 }]));

/** Shortest paths from left to right: one column a hop, each ordered so that few edges cross. */
export function placeInColumns(paths: string[][]): Map<string, Point> {
  const columns = (paths[0] ?? []).map((_, hop) => [...new Set(paths.flatMap((path) => path[hop] ?? []))]);
  const [only] = paths;
  // A lone path zigzags, which takes less width and gives each label room.
  if (only && paths.length === 1)
    return new Map(only.map((id, hop) => [id, { x: hop * ZIGZAG.x, y: (hop % 2) * ZIGZAG.y }]));

  const tallest = Math.max(0, ...columns.map((column) => column.length));
  const columnGap = Math.max(MIN_COLUMN_GAP, (1.3 * tallest * ROW_GAP) / Math.max(1, columns.length - 1));
  const positions = new Map<string, Point>();
  const stack = (column: string[], hop: number): void => {
    for (const [row, id] of column.entries()) {
      positions.set(id, { x: hop * columnGap, y: (row - (column.length - 1) / 2) * ROW_GAP });
    }
  };
  columns.forEach(stack);

  function alignWith(hop: number, beside: number): void {
    const pull = (id: string): number => {
      const neighbours = paths.filter((path) => path[hop] === id).map((path) => positions.get(path[beside] ?? id));
      return neighbours.reduce((sum, point) => sum + (point?.y ?? 0), 0) / neighbours.length;
    };
    const column = columns[hop] ?? [];
    const pulls = new Map(column.map((id) => [id, pull(id)]));
    stack(
      column.sort((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0)),
      hop,
    );
  }
  const hops = [...columns.keys()];
  for (const hop of hops.toReversed()) alignWith(hop, hop + 1);
  for (const hop of hops) alignWith(hop, hop - 1);
  return positions;
}
