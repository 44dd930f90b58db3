import { expect, test } from 'vitest';
import { webAddress } from './web-address.ts';

test.each(['https://posters.test/a.jpg', 'http://posters.test/a.jpg'])('%s is a web address', (address) => {
  expect(webAddress(address)?.href).toBe(address);
});

test.each([
  'javascript:alert(1)',
  ' JavaScript:1',
  'data:image/png,',
  'file:///a.jpg',
  '//posters.test/a',
  '',
  7,
  undefined,
])('%j is not', (value) => expect(webAddress(value)).toBeNull());
