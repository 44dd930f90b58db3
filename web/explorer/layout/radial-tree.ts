import type { Point } from '../scene/scene.ts';

export interface Link {
  source: string;
  target: string;
}

const RING_GAP = 110;

/**
 * Each component as a tree spread around its busiest node, with a wedge for every branch. Forces that start from here
 * have almost no tangles left to undo.
 */
export function radialTree(ids: string[], links: Link[]): Map<string, Point> {
  const neighbours = new Map(ids.map((id) => [id, [] as string[]]));
  for (const { source, target } of links) {
    neighbours.get(source)?.push(target);
    neighbours.get(target)?.push(source);
  }
  const degree = (id: string): number => neighbours.get(id)?.length ?? 0;

  // Breadth first, below an unseen root that holds the components together.
  const ROOT = '';
  const parents = new Map<string, string>();
  for (const start of ids.toSorted((a, b) => degree(b) - degree(a))) {
    if (parents.has(start)) continue;
    parents.set(start, ROOT);
    const queue = [start];
    for (const id of queue) {
      const children = (neighbours.get(id) ?? []).filter((other) => !parents.has(other));
      for (const child of children) parents.set(child, id);
      queue.push(...children);
    }
  }

  const leaves = new Map<string, number>();
  for (const [id, parent] of [...parents].reverse()) {
    leaves.set(parent, (leaves.get(parent) ?? 0) + (leaves.get(id) ?? 1));
  }

  const perLeaf = (2 * Math.PI) / (leaves.get(ROOT) ?? 1);
  const ringGap = Math.max(RING_GAP, 8 * Math.sqrt(ids.length));
  const wedges = new Map([[ROOT, { next: 0, depth: -0.9 }]]);
  const positions = new Map<string, Point>();
  for (const [id, parent] of parents) {
    const wedge = wedges.get(parent) ?? { next: 0, depth: 0 };
    const width = perLeaf * (leaves.get(id) ?? 1);
    const [angle, depth] = [wedge.next + width / 2, wedge.depth + 1];
    wedges.set(id, { next: wedge.next, depth });
    wedge.next += width;
    positions.set(id, { x: depth * ringGap * Math.cos(angle), y: depth * ringGap * Math.sin(angle) });
  }
  return positions;
}
