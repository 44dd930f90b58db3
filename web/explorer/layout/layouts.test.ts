import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogues, wholeScene } from '../../../tests/explorer/sample-scenes.ts';
import { placeInColumns } from './columns.ts';
import { relax } from './force.ts';
import { placeOnTimeline, yearAt, yearWidthFor } from './timeline.ts';

test('the timeline sets each title above its year and each person below the axis, none on another', () => {
  const property = fc.property(catalogues, (catalogue) => {
    const yearWidth = yearWidthFor(catalogue.nodes);
    const positions = placeOnTimeline(
      wholeScene(catalogue),
      catalogue.nodes.map(({ id }) => id),
      yearWidth,
    );
    for (const node of catalogue.nodes) {
      const { x, y } = positions.get(node.id);
      if (node.type === 'title') expect([yearAt(x, yearWidth), y < 0]).toEqual([node.year, true]);
      else expect(y).toBeGreaterThan(0);
    }
    expect(new Set([...positions.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(catalogue.nodes.length);
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});

test('paths run from left to right, and those that share a node lie side by side', () => {
  const paths = ['a b x z', 'a c y z', 'a d x z'].map((path) => path.split(' '));
  const at = Object.fromEntries(placeInColumns(paths));
  for (const path of paths) expect(path.map((id) => at[id].x)).toEqual([0, 1, 2, 3].map((hop) => hop * at.b.x));
  expect(['b', 'c', 'd'].sort((first, second) => at[first].y - at[second].y)).toEqual(['b', 'd', 'c']);
});

test('tidying parts nodes that sat on one another, and leaves a pinned one where it is', () => {
  const nodes = ['a', 'b', 'c'].map((id) => ({ id, position: { x: 7, y: 9 }, pinned: id === 'a' }));
  const { a, b, c } = Object.fromEntries(relax({ nodes, links: [{ source: 'a', target: 'b', weight: 1 }], aspect: 1 }));
  expect(a).toEqual({ x: 7, y: 9 });
  for (const [p, q] of [
    [a, b],
    [a, c],
    [b, c],
  ])
    expect(Math.hypot(p.x - q.x, p.y - q.y)).toBeGreaterThan(40);
});
