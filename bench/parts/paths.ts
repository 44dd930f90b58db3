import { strictEqual } from 'node:assert';
import { formatId } from '../../core/ids.ts';
import { withClient } from '../../db/connections.ts';
import { degreesBaseline } from '../baseline/queries.ts';
import { drawPeople } from '../draws.ts';
import { ask } from '../http.ts';
import { millisecondsOf, percentile } from '../measure.ts';
import { compare } from '../report.ts';
import type { Rig } from '../rig.ts';

const [WARM_UP, PAIRS] = [100, 200];
type Pair = [number, number];

async function timePairs(
  pairs: Pair[],
  find: (pair: Pair) => Promise<number | null>,
): Promise<{ times: number[]; degrees: (number | null)[] }> {
  const [times, degrees]: [number[], (number | null)[]] = [[], []];
  for (const pair of pairs) times.push(await millisecondsOf(async () => degrees.push(await find(pair))));
  return { times: times.slice(WARM_UP), degrees };
}

export async function comparePaths(rig: Rig, api: string): Promise<void> {
  const ends = await drawPeople(rig, 2 * (WARM_UP + PAIRS));
  const pairs = Array.from({ length: ends.length >> 1 }, (_, index) => ends.slice(2 * index, 2 * index + 2) as Pair);

  await rig.warm('baseline', ['roles']);
  const baseline = await withClient(rig.urls.baseline, (client) =>
    timePairs(pairs, (pair) => degreesBaseline(client, ...pair)),
  );
  await rig.warm('ours', ['people', 'credits', 'titles']);
  const ours = await timePairs(pairs, async ([from, to]) => {
    const reply = JSON.parse(await ask(`${api}/paths?from=${formatId('person', from)}&to=${formatId('person', to)}`));
    return reply.connected ? reply.degrees : null;
  });
  for (const [index, pair] of pairs.entries()) {
    strictEqual(
      ours.degrees[index],
      baseline.degrees[index],
      `The two sides disagree on the degrees between ${pair.join(' and ')}.`,
    );
  }
  for (const percent of [50, 95])
    compare(`Paths, p${percent}`, 'ms', percentile(ours.times, percent), percentile(baseline.times, percent), 20);
}
