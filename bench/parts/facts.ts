import { drawPeople, random } from '../draws.ts';
import { ask } from '../http.ts';
import { mean, millisecondsOf, percentile, residentMegabytes } from '../measure.ts';
import { factModel, withOwnFiles } from '../own-files.ts';
import { show } from '../report.ts';
import type { Rig } from '../rig.ts';
import { requestsPerSecond } from './neighbourhoods.ts';

/** Every title has all ten. `n` is a number that is scattered over the titles. */
export const TEN_FACTS = factModel(
  'ten_facts',
  '(select id as title_id, name, hashint8(id) & 2147483647 as n from imdb.titles) as titles',
  {
    wins: { type: 'integer', sql: 'n % 12' },
    gross: { type: 'bigint', sql: 'n' },
    score: { type: 'numeric', sql: 'round(n % 1000 / 10.0, 1)' },
    language: { type: 'text', sql: `'language ' || n % 47` },
    tagline: { type: 'text', sql: `'The story of ' || name` },
    opened: { type: 'date', sql: `date '1920-01-01' + n % 38000` },
    restored: { type: 'boolean', sql: 'n % 7 = 0' },
    tags: { type: 'text[]', sql: `array['tag ' || n % 53, 'theme ' || n % 19]` },
    page: { type: 'text', show: 'link', sql: `'https://example.org/titles/' || title_id` },
    poster: { type: 'text', show: 'image', sql: `'https://pictures.example/' || n || '.jpg'` },
  },
);

const QUERIES = [
  () => `fact.wins.min=${random.below(12)}`,
  () => `fact.language=language%20${random.below(47)}&sort=rating&minVotes=100`,
  () => `fact.gross.min=${random.below(2 ** 30)}&sort=fact.gross&order=asc`,
  () => `fact.opened.min=${1920 + random.below(100)}-01-01&genres=Drama`,
  () => `fact.tags=tag%20${random.below(53)},theme%20${random.below(19)}&fact.restored=true`,
  () => `sort=fact.${random.pick(['wins', 'score', 'opened'])}`,
  () => `fact.score.max=${random.below(100)}&facets=true`,
];

export const drawFactPath = (): string => `/titles?${random.pick(QUERIES)()}`;

const ROUNDS = 3;
/** Long enough for the server to finish what it does after a publish. */
const WARM_UP_SECONDS = 15;
const TURN_SECONDS = 8;

async function timeBrowsing(api: string, serverPid: number): Promise<void> {
  const times = [];
  for (let request = 0; request < 400; request++) times.push(await millisecondsOf(() => ask(api + drawFactPath())));
  show('Ten facts: browsing by one, p50', 'ms', percentile(times, 50));
  show('Ten facts: browsing by one, p95', 'ms', percentile(times, 95), 50);
  show('Ten facts: the slowest request, which waits for indexes', 'ms', Math.max(...times));
  show("Ten facts: the server's memory", 'MB', await residentMegabytes(serverPid));
}

export async function timeFacts(rig: Rig, api: string, serverPid: number): Promise<void> {
  const people = await drawPeople(rig, 200_000);
  async function neighbourhoodRate(warmUpSeconds: number): Promise<number> {
    await rig.warm('ours', ['people', 'credits', 'titles']);
    await requestsPerSecond(new URL(api).origin, people, warmUpSeconds);
    return requestsPerSecond(new URL(api).origin, people, TURN_SECONDS);
  }

  // Each turn with facts lies between two without, so that the machine's drift falls on both alike.
  const without = [await neighbourhoodRate(TURN_SECONDS)];
  const during: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    await withOwnFiles(rig, api, TEN_FACTS, async () => {
      if (round === 0) await timeBrowsing(api, serverPid);
      during.push(await neighbourhoodRate(WARM_UP_SECONDS));
    });
    without.push(await neighbourhoodRate(TURN_SECONDS / 2));
  }
  show(
    'Ten facts: the share of their rate that neighbourhoods lose',
    '%',
    100 * (1 - mean(during) / mean(without)),
    20,
  );
}
