import { expect, test } from 'vitest';
import { drawTree } from './draw-tree.ts';

test('a branch that two others share is drawn once', () => {
  const children = { a: ['b', 'c'], b: ['d'], c: ['d'], d: ['e'] };
  expect(drawTree(['a'], (id) => children[id] ?? [])).toEqual([
    '└─ a',
    '   ├─ b',
    '   │  └─ d',
    '   │     └─ e',
    '   └─ c',
    '      └─ d (see above)',
  ]);
});

test('a stack of diamonds takes one line per edge', () => {
  const below = (id) =>
    Number.parseInt(id, 10) < 250 ? ['a', 'b'].map((side) => Number.parseInt(id, 10) + 1 + side) : [];
  expect(drawTree(['0'], below)).toHaveLength(1 + 2 + 249 * 4);
});
