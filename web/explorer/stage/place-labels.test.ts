import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '../layout/box-grid.ts';
import { placeLabels } from './place-labels.ts';
import { wrapName } from './wrap-name.ts';

const between = (min: number, max: number) => fc.integer({ min, max });
const point = fc.record({ x: between(-300, 300), y: between(-300, 300) });
const claim = fc.record({
  centre: point,
  outward: point,
  node: fc.record({ width: between(1, 60), height: between(1, 60) }),
  label: fc.record({ width: between(5, 200), height: between(15, 45) }),
});

const screen = { left: -250, top: -250, right: 250, bottom: 250 };

test('labels never pile up, and the first claim always gets one', () => {
  const property = fc.property(fc.array(claim, { minLength: 1, maxLength: 200, size: 'max' }), (claims) => {
    const spots = placeLabels(claims, { spacing: 0, insisting: 5, screen });
    const boxes = spots.flatMap((spot) => spot?.box ?? []);
    expect(boxes.filter((box, index) => boxes.slice(0, index).some((other) => overlaps(box, other)))).toEqual([]);
    expect(spots[0]).toBeDefined();
  });
  fc.assert(property, { seed: 5, numRuns: 50 });
});

test.each([
  ['Heat', ['Heat']],
  ['The Lord of the Rings: The Two Towers', ['The Lord of the Rings:', 'The Two Towers']],
  ['🎬'.repeat(4000), [`${'🎬'.repeat(27)}…`]],
])('a name takes at most two short lines (%#)', (name, lines) => expect(wrapName(name)).toEqual(lines));
