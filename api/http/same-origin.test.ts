import { hostname } from 'node:os';
import { expect, test } from 'vitest';
import { isSameOrigin } from './same-origin.ts';

const HOST = 'localhost:3001';
const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };

test.each([
  ['its own page', '127.0.0.1', 'POST', { host: HOST, origin: `http://${HOST}`, 'sec-fetch-site': 'same-origin' }],
  ['curl', '127.0.0.1', 'POST', { host: '127.0.0.1:3001' }],
  ['IPv6', '::1', 'GET', { host: '[::1]:3001' }],
  ['a link from another page', '127.0.0.1', 'GET', { host: HOST, ...link }],
  ["a container's published port", '0.0.0.0', 'POST', { host: 'localhost:8081', origin: 'http://localhost:8081' }],
  ['an address, when bound wide', '0.0.0.0', 'GET', { host: '192.0.2.7:3001' }],
  ["the machine's name, when bound wide", '0.0.0.0', 'GET', { host: `${hostname()}:3001` }],
])('it answers %s', (_, bound, method, headers) => {
  expect(isSameOrigin({ method, headers }, bound)).toBe(true);
});

test.each([
  ['a name that another site controls', '127.0.0.1', 'GET', { host: 'other.test:3001' }],
  ['such a name, when bound wide', '0.0.0.0', 'POST', { host: 'other.test', origin: 'http://other.test' }],
  ['a name that only starts like its own', '127.0.0.1', 'GET', { host: '127.0.0.1.other.test' }],
  ['no name', '127.0.0.1', 'GET', {}],
  ['another origin', '127.0.0.1', 'POST', { host: HOST, origin: 'https://other.test' }],
  ['another port of this machine', '127.0.0.1', 'POST', { host: HOST, origin: 'http://localhost:3000' }],
  ['a hidden origin', '127.0.0.1', 'POST', { host: HOST, origin: 'null' }],
  ["another site's script tag", '127.0.0.1', 'GET', { host: HOST, 'sec-fetch-site': 'cross-site' }],
  ["another site's form", '127.0.0.1', 'POST', { host: HOST, ...link }],
])('it refuses %s', (_, bound, method, headers) => {
  expect(isSameOrigin({ method, headers }, bound)).toBe(false);
});
