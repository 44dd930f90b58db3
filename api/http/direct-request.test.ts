import { expect, test } from 'vitest';
import { isDirectLoopback } from './direct-request.ts';

const from = (remoteAddress, headers = {}) => isDirectLoopback({ socket: { remoteAddress }, headers });

test.each(['127.0.0.1', '127.8.0.3', '::1', '::ffff:127.0.0.1'])('%s is this machine', (address) => {
  expect(from(address, { host: 'localhost' })).toBe(true);
});

test.each(['192.0.2.127', '2001:db8::1', '::ffff:192.0.2.1', undefined])('%s is not this machine', (address) => {
  expect(from(address)).toBe(false);
});

test.each(['forwarded', 'via', 'x-real-ip', 'x-forwarded-for', 'x-forwarded-proto'])(
  'a request with %s is not direct, even when the header is empty',
  (name) => {
    expect(from('127.0.0.1', { [name]: '' })).toBe(false);
  },
);
