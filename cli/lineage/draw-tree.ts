import type { Neighbours } from '../../pipeline/lineage/reach.ts';

/** Draws each branch once, since diamonds would otherwise double the lines at every level. */
export function drawTree(roots: string[], next: Neighbours = () => [], label = (id: string): string => id): string[] {
  const lines: string[] = [];
  const drawn = new Set<string>();
  function draw(ids: string[], indent: string): void {
    for (const [index, id] of ids.entries()) {
      const isLast = index === ids.length - 1;
      const repeats = drawn.has(id) && next(id).length > 0;
      drawn.add(id);
      lines.push(`${indent}${isLast ? '└─' : '├─'} ${label(id)}${repeats ? ' (see above)' : ''}`);
      if (!repeats) draw(next(id), indent + (isLast ? '   ' : '│  '));
    }
  }
  draw(roots, '');
  return lines;
}
