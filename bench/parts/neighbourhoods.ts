import { strictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { formatId } from '../../core/ids.ts';
import { STORE_DEGREES } from '../baseline/queries.ts';
import { drawPeople, random } from '../draws.ts';
import { mean } from '../measure.ts';
import { startServer } from '../processes.ts';
import { compare } from '../report.ts';
import type { Rig } from '../rig.ts';
import { takeTurns } from '../take-turns.ts';

const WARM_UP_SECONDS = 5;
const TURN_SECONDS = 4;
const MARTS = { ours: ['people', 'credits', 'titles'], baseline: ['roles', 'titles_with_degrees'] };
const BASELINE_SERVER = fileURLToPath(new URL('../baseline/server.ts', import.meta.url));
const pathOf = (person: number): string => `/api/v1/people/${formatId('person', person)}/neighbourhood?limit=25`;

export async function requestsPerSecond(url: string, people: number[], duration: number): Promise<number> {
  const result = await autocannon({
    url,
    duration,
    connections: 32,
    requests: [{ setupRequest: (request) => ({ ...request, path: pathOf(random.pick(people)) }) }],
  });
  strictEqual(result.non2xx + result.errors, 0, `Some requests to ${url} failed.`);
  return result['2xx'] / result.duration;
}

export async function compareNeighbourhoods(rig: Rig, api: string): Promise<void> {
  const people = await drawPeople(rig, 200_000);
  await rig.query('baseline', STORE_DEGREES);
  const baseline = await startServer(
    [...process.execArgv, BASELINE_SERVER],
    { DATABASE_URL: rig.urls.baseline },
    pathOf(0),
  );
  try {
    const urls = { ours: new URL(api).origin, baseline: baseline.url };
    const rates = await takeTurns(
      rig,
      MARTS,
      (side) => requestsPerSecond(urls[side], people, WARM_UP_SECONDS),
      async (side) => [await requestsPerSecond(urls[side], people, TURN_SECONDS)],
    );
    compare('Neighbourhoods, at 32 connections', '/s', mean(rates.ours), mean(rates.baseline), 2);
  } finally {
    await baseline.stop();
  }
}
