import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inBatches } from './in-batches.ts';

test('results keep their order when a later batch ends first', async () => {
  const all = Array.from({ length: 3_500 }, (_, index) => index);
  expect(await inBatches(all, (batch) => setTimeout(batch[0] === 0 ? 20 : 0, batch))).toEqual(all);
});
