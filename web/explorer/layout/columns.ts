import type { Point } from '../scene/scene.ts';

const MIN_COLUMN_GAP = 190;
const ROW_GAP = 88;
const SWEEPS = 2;

/** Shortest paths from left to right: one column a hop, each ordered so that few edges cross. */
export function placeInColumns(paths: string[][]): Map<string, Point> {
  const columns = (paths[0] ?? []).map((_, hop) => [...new Set(paths.flatMap((path) => path[hop] ?? []))]);
  const tallest = Math.max(0, ...columns.map((column) => column.length));
  const columnGap = Math.max(MIN_COLUMN_GAP, (1.3 * tallest * ROW_GAP) / Math.max(1, columns.length - 1));
  const positions = new Map<string, Point>();
  const stack = (column: string[], hop: number): void => {
    for (const [row, id] of column.entries()) {
      positions.set(id, { x: hop * columnGap, y: (row - (column.length - 1) / 2) * ROW_GAP });
    }
  };
  columns.forEach(stack);

  const pull = (id: string, hop: number): number => {
    const beside = paths.filter((path) => path[hop] === id).flatMap((path) => [path[hop - 1], path[hop + 1]]);
    return beside.reduce((sum, other) => sum + (positions.get(other ?? id)?.y ?? 0), 0) / beside.length;
  };
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [hop, column] of columns.entries()) {
      const pulls = new Map(column.map((id) => [id, pull(id, hop)]));
      stack(
        column.sort((a, b) => (pulls.get(a) ?? 0) - (pulls.get(b) ?? 0)),
        hop,
      );
    }
  }
  return positions;
}
