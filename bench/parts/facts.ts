import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawPeople, random } from '../draws.ts';
import { ask } from '../http.ts';
import { millisecondsOf, percentile, residentMegabytes } from '../measure.ts';
import { show } from '../report.ts';
import type { Rig } from '../rig.ts';
import { awaitCentres } from './browse.ts';
import { requestsPerSecond } from './neighbourhoods.ts';

/** Every title has all ten. `n` is a number that is scattered over the titles. */
const FACTS: Record<string, { type: string; show?: string; sql: string }> = {
  wins: { type: 'integer', sql: 'n % 12' },
  gross: { type: 'bigint', sql: 'n' },
  score: { type: 'numeric', sql: 'round(n % 1000 / 10.0, 1)' },
  language: { type: 'text', sql: `'language ' || n % 47` },
  tagline: { type: 'text', sql: `'The story of ' || name` },
  opened: { type: 'date', sql: `date '1920-01-01' + n % 38000` },
  restored: { type: 'boolean', sql: 'n % 7 = 0' },
  tags: { type: 'text[]', sql: `array['tag ' || n % 53, 'theme ' || n % 19]` },
  page: { type: 'text', show: 'link', sql: `'https://example.org/titles/' || id` },
  poster: { type: 'text', show: 'image', sql: `'https://pictures.example/' || n || '.jpg'` },
};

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

async function buildAndServe(rig: Rig, api: string, config: string, factCount: number): Promise<void> {
  await rig.run('build', '--config', config).output;
  while (JSON.parse(await ask(`${api}/meta`)).facts.length !== factCount) await sleep(100);
}

/** Publishes ten facts on every title for as long as `work` takes. */
export async function withFacts<Result>(rig: Rig, api: string, work: () => Promise<Result>): Promise<Result> {
  const [config, models] = [join(rig.folder, 'moviesgraph.config.json'), join(rig.folder, 'models/gold')];
  const facts = Object.entries(FACTS);
  const columns = Object.fromEntries(facts.map(([name, { type, show }]) => [name, { type, show, description: name }]));
  await mkdir(models, { recursive: true });
  await writeFile(config, '{}');
  await writeFile(
    join(models, 'ten_facts.sql'),
    `select id as title_id, ${facts.map(([name, { type, sql }]) => `(${sql})::${type} as ${name}`)}
     from (select id, name, hashint8(id) & 2147483647 as n from imdb.titles) as titles`,
  );
  await writeFile(
    join(models, 'ten_facts.yaml'),
    JSON.stringify({
      description: 'Invented facts.',
      grain: 'one row per title',
      extends: 'titles',
      columns: { title_id: { type: 'bigint' }, ...columns },
    }),
  );
  try {
    await buildAndServe(rig, api, config, facts.length);
    return await work();
  } finally {
    for (const file of ['ten_facts.sql', 'ten_facts.yaml']) await rm(join(models, file));
    await buildAndServe(rig, api, config, 0);
  }
}

export async function timeFacts(rig: Rig, api: string, serverPid: number): Promise<void> {
  const people = await drawPeople(rig, 200_000);
  async function neighbourhoodRate(...moreMarts: string[]): Promise<number> {
    await rig.warm('ours', ['people', 'credits', 'titles', ...moreMarts]);
    await requestsPerSecond(new URL(api).origin, people, 4);
    return requestsPerSecond(new URL(api).origin, people, 8);
  }

  await awaitCentres(api);
  const before = await neighbourhoodRate();
  const during = await withFacts(rig, api, async () => {
    const times = [];
    for (let request = 0; request < 400; request++) times.push(await millisecondsOf(() => ask(api + drawFactPath())));
    show('Ten facts: browsing by one, p50', 'ms', percentile(times, 50));
    show('Ten facts: browsing by one, p95', 'ms', percentile(times, 95), 50);
    show('Ten facts: the slowest request, which waits for indexes', 'ms', Math.max(...times));
    const rate = await neighbourhoodRate('ten_facts');
    show("Ten facts: the server's memory", 'MB', await residentMegabytes(serverPid), 400);
    return rate;
  });
  const without = (before + (await neighbourhoodRate())) / 2;
  show('Ten facts: the share of their rate that neighbourhoods lose', '%', 100 * (1 - during / without), 20);
}
