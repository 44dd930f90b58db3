import { strictEqual } from 'node:assert';
import { formatId } from '../../core/ids.ts';
import { withClient } from '../../db/connections.ts';
import { type Browse, browsePeopleBaseline, browseTitlesBaseline } from '../baseline/queries.ts';
import { drawPeople, random } from '../draws.ts';
import { ask } from '../http.ts';
import { millisecondsOf, percentile } from '../measure.ts';
import { compare, show } from '../report.ts';
import type { Rig } from '../rig.ts';

const GENRES = ['Drama', 'Comedy', 'Thriller', 'Horror', 'Documentary', 'Sci-Fi', 'Western'];
const [WARM_UP, REQUESTS] = [50, 400];
/** The baseline takes seconds to rank people, so it gets the first few of the same requests. */
const BASELINE_REQUESTS = { titles: 100, people: 20 };
const CENTRES_WAIT_S = 300;

const perhaps = <Value>(share: number, value: Value): Value | undefined => (random.chance(share) ? value : undefined);

/** Each filter is set in a part of the requests, so some have none and some have all. */
export function drawBrowse(nodes: 'titles' | 'people', people: number[]): Browse {
  const decade = perhaps(0.5, 1950 + 10 * random.below(8));
  const filters = {
    genres: perhaps(0.6, random.pick(GENRES)),
    kinds: perhaps(0.4, random.pick(['movie', 'tvSeries'])),
    yearFrom: decade,
    yearTo: decade && decade + 9,
    minVotes: perhaps(0.4, random.pick([100, 1000, 25_000])),
    minRating: perhaps(0.2, random.pick([6, 7.5])),
  };
  return nodes === 'titles'
    ? { ...filters, sort: random.pick(['votes', 'rating', 'year']), people: perhaps(0.1, random.pick(people)) }
    : { ...filters, sort: random.pick(['votes', 'titles']), roles: perhaps(0.5, random.pick(['actor', 'director'])) };
}

export function browsePath(nodes: string, { people, ...rest }: Browse): string {
  const given = Object.entries({ ...rest, people: people && formatId('person', people) });
  return `/${nodes}?${given.flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)).join('&')}`;
}

/** Seconds until `/centres` stops answering 503. */
export async function awaitCentres(api: string): Promise<number> {
  const started = performance.now();
  const seconds = (): number => (performance.now() - started) / 1000;
  for (;;) {
    try {
      await ask(`${api}/centres`);
      return seconds();
    } catch (error) {
      if (seconds() > CENTRES_WAIT_S || !String(error).includes('"loading"')) throw error;
    }
  }
}

export async function compareBrowsing(rig: Rig, api: string): Promise<void> {
  const people = await drawPeople(rig, 1000);
  for (const [nodes, baseline] of [
    ['titles', browseTitlesBaseline],
    ['people', browsePeopleBaseline],
  ] as const) {
    const requests = Array.from({ length: REQUESTS + WARM_UP }, () => drawBrowse(nodes, people));
    const totals = new Map<Browse, number>();
    const times: Record<'ours' | 'baseline', number[]> = { ours: [], baseline: [] };

    await rig.warm('ours', ['people', 'titles']);
    for (const request of requests.toReversed()) {
      const read = async (): Promise<unknown> =>
        totals.set(request, JSON.parse(await ask(api + browsePath(nodes, request))).total);
      times.ours.unshift(await millisecondsOf(read));
    }
    await rig.warm('baseline', ['people', 'titles', 'roles']);
    await withClient(rig.urls.baseline, async (client) => {
      for (const request of requests.slice(0, BASELINE_REQUESTS[nodes])) {
        const read = async (): Promise<void> =>
          strictEqual(totals.get(request), await baseline(client, request), browsePath(nodes, request));
        times.baseline.push(await millisecondsOf(read));
      }
    });
    const same = times.ours.slice(0, times.baseline.length);
    compare(`Browsing ${nodes}, p50`, 'ms', percentile(same, 50), percentile(times.baseline, 50), 10);
    show(`Browsing ${nodes}, p99`, 'ms', percentile(times.ours.slice(0, REQUESTS), 99), 25);
  }
}
