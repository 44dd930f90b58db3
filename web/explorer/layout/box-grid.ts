import type { Point } from '../scene/scene.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const boxAround = ({ x, y }: Point, width: number, height: number): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const CELL = 64;

function cellsOf({ left, top, right, bottom }: Box): number[] {
  const cells = [];
  for (let column = Math.floor(left / CELL); column * CELL <= right; column++) {
    // Far-apart cells may share a key; that costs a comparison, never a wrong answer.
    for (let row = Math.floor(top / CELL); row * CELL <= bottom; row++) cells.push(column * 4096 + row);
  }
  return cells;
}

/** Space that is taken, filed by cell so that a test looks only at what is near. */
export class BoxGrid {
  readonly #cells = new Map<number, Box[]>();

  add(box: Box): void {
    for (const cell of cellsOf(box)) {
      const boxes = this.#cells.get(cell);
      if (boxes) boxes.push(box);
      else this.#cells.set(cell, [box]);
    }
  }

  isFree(box: Box): boolean {
    return cellsOf(box).every((cell) => !this.#cells.get(cell)?.some((taken) => overlaps(taken, box)));
  }
}
