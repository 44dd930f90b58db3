import { expect, test } from 'vitest';
import { toElements } from './elements.ts';
import { entriesAround, MOST_DRAWN } from './entries-around.ts';
import { layOut } from './lay-out.ts';
import { lightWay } from './light-way.ts';

/** A model with one column, `x`, whose values come from `from`. */
const entry = (name, from = [], inputs = from) => ({
  relation: `s.${name}`,
  name,
  layer: 'gold',
  inputs: inputs.map((input) => `s.${input}`),
  columns: [{ id: `s.${name}.x`, name: 'x', values: from.map((input) => `s.${input}.x`) }],
});

test("a column lights its values' way, and marks its keys apart", () => {
  const entries = [
    entry('a'),
    entry('key'),
    entry('b', ['a'], ['a', 'key']),
    entry('other'),
    entry('c', ['b', 'other']),
  ];
  const way = lightWay(entries, {
    column: 's.b.x',
    upstream: ['s.a.x'],
    downstream: ['s.c.x'],
    shapedBy: [{ model: 's.b', column: 's.key.x', role: 'key' }],
    shapes: [],
  });
  const elements = toElements(entries, layOut(entries), 's.b', way);
  const idsOf = (classes) => elements.filter((element) => element.classes === classes).map(({ data }) => data.id);
  expect(idsOf('card gold lit chosen')).toEqual(['s.b']);
  expect(idsOf('card gold lit')).toEqual(['s.a', 's.c']);
  expect(idsOf('lit')).toEqual(['s.a > s.b', 's.b > s.c']);
  expect(idsOf('shaping')).toEqual(['s.key > s.b']);
  expect(idsOf('dim')).toEqual(['s.other > s.c']);
});

test('of a large graph, the part around the chosen model is drawn, with no edge to the rest', () => {
  const chain = Array.from({ length: 500 }, (_, place) => entry(`m${place}`, place > 0 ? [`m${place - 1}`] : []));
  const { positions, routes } = layOut(entriesAround(chain, 's.m400'));
  expect(positions.size).toBe(MOST_DRAWN);
  expect(routes).toHaveLength(MOST_DRAWN - 1);
  expect(positions.get('s.m400').y).toBeGreaterThan(positions.get('s.m399').y);
});
