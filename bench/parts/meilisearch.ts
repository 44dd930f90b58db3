import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import pRetry from 'p-retry';
import { request } from 'undici';
import which from 'which';
import { withClient } from '../../db/connections.ts';
import { readPublishedBuild } from '../../db/published-build.ts';

import { drawSearches } from '../draws.ts';
import { ask } from '../http.ts';
import { percentile, residentMegabytes } from '../measure.ts';
import { compare, show } from '../report.ts';
import type { Rig } from '../rig.ts';
import { TURNS } from '../take-turns.ts';
import { QUERIES, SEARCH_MARTS, searchOurs, timeEach } from './search.ts';

const BATCHES = 8;
/** Its own ranking, with fame to break ties, as its manual advises. */
const SETTINGS = {
  searchableAttributes: ['name'],
  rankingRules: ['words', 'typo', 'proximity', 'attribute', 'sort', 'exactness', 'fame:desc'],
};
const PATIENTLY = { retries: Infinity, minTimeout: 200, maxTimeout: 1000 };

const batchSql = (batch: number): string => `
  select json_agg(names)::text as documents
  from (
    select 'tt' || id as id, name, imdb.search_title_fame(votes, degree) as fame from imdb.titles
    where id % ${BATCHES} = ${batch}
    union all
    select 'nm' || id, name, imdb.search_person_fame(votes, degree) from imdb.people where id % ${BATCHES} = ${batch}
  ) as names`;

/** Meilisearch does not say which port it took when it is given none. */
async function freeAddress(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { address, port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `${address}:${port}`;
}

async function send(method: 'POST' | 'PATCH', url: string, body: string): Promise<void> {
  const response = await request(url, { method, headers: { 'content-type': 'application/json' }, body });
  const reply = await response.body.text();
  if (response.statusCode !== 202) throw new Error(`${url}: ${response.statusCode} ${reply}`);
}

const countTasks = async (url: string, statuses: string): Promise<number> =>
  JSON.parse(await ask(`${url}/tasks?statuses=${statuses}`)).total;

/** Gives it every title's and person's name, unless it has them from an earlier run. That takes minutes at full size. */
async function fillIndex(rig: Rig, url: string): Promise<void> {
  if ((await countTasks(url, '*')) <= BATCHES) {
    await send('PATCH', `${url}/indexes/names/settings`, JSON.stringify(SETTINGS));
    for (let batch = 0; batch < BATCHES; batch++) {
      const [row] = await rig.query<{ documents: string }>('ours', batchSql(batch));
      await send('POST', `${url}/indexes/names/documents?primaryKey=id`, row?.documents ?? '[]');
    }
  }
  await pRetry(async () => {
    if (await countTasks(url, 'enqueued,processing')) throw new Error('Meilisearch is still indexing.');
  }, PATIENTLY);
  if (await countTasks(url, 'failed'))
    throw new Error(`Meilisearch failed to index the names: ${await ask(`${url}/tasks`)}`);
}

/** The same queries over the same names, both through HTTP, in short turns. */
export async function compareMeilisearch(rig: Rig, api: string): Promise<void> {
  const program = await which('meilisearch', { nothrow: true });
  if (!program) throw new Error('This part needs "meilisearch" on the PATH. conda-forge has it.');
  const { titles, people } = (await withClient(rig.urls.ours, readPublishedBuild))?.counts ?? {};
  const address = await freeAddress();
  const index = join(rig.folder, `meilisearch-${titles}-${people}`);
  const flags = ['--no-analytics', '--http-addr', address, '--db-path', index, '--log-level', 'ERROR'];
  const child = spawn(program, [...flags, '--max-indexing-memory', '4Gb'], { cwd: rig.folder, stdio: 'ignore' });
  const closed = once(child, 'close');
  try {
    const url = `http://${address}`;
    await pRetry(() => ask(`${url}/health`), { ...PATIENTLY, retries: 30 });
    await fillIndex(rig, url);
    // Our server works out the centres while it is idle, which would be during Meilisearch's turns.
    await pRetry(() => ask(`${api}/centres`), { ...PATIENTLY, retries: 300 });

    const searches = [searchOurs(api), (q: string) => ask(`${url}/indexes/names/search`, { q, limit: 10 })];
    const [warmUp, queries] = [await drawSearches(rig, QUERIES), await drawSearches(rig, QUERIES)];
    await rig.warm('ours', SEARCH_MARTS);
    for (const search of searches) await timeEach(warmUp, search);
    const times: [ours: number[], theirs: number[]] = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      const some = queries.filter((_, at) => at % TURNS === turn);
      for (const [side, search] of searches.entries()) times[side]?.push(...(await timeEach(some, search)));
    }
    for (const percent of [50, 99]) {
      const [ours, theirs] = times;
      compare(
        `Search against Meilisearch, p${percent}`,
        'ms',
        percentile(ours, percent),
        percentile(theirs, percent),
        3,
      );
    }
    show("Meilisearch's memory, with its mapped index", 'MB', await residentMegabytes(child.pid ?? 0));
  } finally {
    child.kill();
    await closed;
  }
}
