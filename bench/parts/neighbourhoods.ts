import { strictEqual } from 'node:assert';
import { fileURLToPath } from 'node:url';
import autocannon from 'autocannon';
import { formatId } from '../../db/ids.ts';
import { drawPeople, random } from '../draws.ts';
import { startServer } from '../processes.ts';
import { compare } from '../report.ts';
import type { Rig } from '../rig.ts';

const BASELINE_SERVER = fileURLToPath(new URL('../baseline/server.ts', import.meta.url));
const pathOf = (person: number): string => `/api/v1/people/${formatId('person', person)}/neighbourhood?limit=25`;

async function requestsPerSecond(url: string, people: number[]): Promise<number> {
  const fire = (duration: number): Promise<autocannon.Result> =>
    autocannon({
      url,
      duration,
      connections: 32,
      requests: [{ setupRequest: (request) => ({ ...request, path: pathOf(random.pick(people)) }) }],
    });
  await fire(5);
  const result = await fire(10);
  strictEqual(result.non2xx + result.errors, 0, `Some requests to ${url} failed.`);
  return result['2xx'] / result.duration;
}

export async function compareNeighbourhoods(rig: Rig, api: string): Promise<void> {
  const people = await drawPeople(rig, 200_000);
  const baseline = await startServer(
    [...process.execArgv, BASELINE_SERVER],
    { DATABASE_URL: rig.urls.baseline },
    pathOf(0),
  );
  try {
    await rig.warm('baseline');
    const theirs = await requestsPerSecond(baseline.url, people);
    await rig.warm('ours');
    compare('Neighbourhoods, at 32 connections', '/s', await requestsPerSecond(new URL(api).origin, people), theirs, 2);
  } finally {
    await baseline.stop();
  }
}
