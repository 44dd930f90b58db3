import { expect, test } from 'vitest';
import { isLoopback } from './loopback.ts';

test('loopback is known by any of its spellings, and by nothing that only looks like one', () => {
  const own = ['localhost', 'LocalHost', '127.0.0.1', '127.8.0.3', '::1', '[::1]', '::ffff:127.0.0.1'];
  const others = ['', '0.0.0.0', '192.0.2.127', '2001:db8::1', '127.0.0.1.other.test', 'localhost.other.test'];
  expect([...own, ...others].filter(isLoopback)).toEqual(own);
});
