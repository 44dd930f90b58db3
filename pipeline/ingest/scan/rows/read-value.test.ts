import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAIN_SPELLINGS, VALUE_TYPES } from './read-value.ts';

test.each(Object.entries(PLAIN_SPELLINGS))('a plain %s is what reading it in full would give', (type, plain) => {
  const texts = fc.sample(fc.stringMatching(new RegExp(plain.source)), { seed: 1, numRuns: 500 });
  expect(texts.map((text) => VALUE_TYPES[type].read(text, {}))).toEqual(texts);
});
