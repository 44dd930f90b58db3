import { beforeAll, expect, test } from 'vitest';
import { sharedCatalogue } from '../support/workspace.ts';
import { serve } from './serve.ts';

const DAYS = Array.from({ length: 28 }, (_, at) => `2026-02-${String(at + 1).padStart(2, '0')}`);

let api;
beforeAll(async () => {
  api = await serve((await sharedCatalogue('demo')).database);
});

test('each day has a pair of its own, two or three titles apart', async () => {
  const pairs = new Set();
  for (const date of DAYS) {
    const { from, to, par } = await api.get('/puzzle', { date });
    expect([2, 3]).toContain(par);
    expect(await api.get('/paths', { from: from.id, to: to.id })).toMatchObject({ connected: true, degrees: par });
    pairs.add(`${from.id} ${to.id}`);
  }
  expect(pairs.size).toBe(DAYS.length);
});

test('another server gives the same pair for the same catalogue and date', async () => {
  const other = await serve((await sharedCatalogue('demo')).database);
  expect(await other.get('/puzzle', { date: DAYS[0] })).toEqual(await api.get('/puzzle', { date: DAYS[0] }));
});

test('a catalogue in several pieces still gets a pair that a path joins', async () => {
  const small = await serve((await sharedCatalogue('awkward')).database);
  for (const date of DAYS) {
    const { from, to, par } = await small.get('/puzzle', { date });
    expect(await small.get('/paths', { from: from.id, to: to.id })).toMatchObject({ connected: true, degrees: par });
  }
});

test.each(['', '?date=2026-02-30', '?date=today'])('%j is refused, naming the date', async (query) => {
  const response = await api.request(`/api/v1/puzzle${query}`);
  expect(response.json()).toMatchObject({ status: 400, errors: [{ field: 'date' }] });
});
