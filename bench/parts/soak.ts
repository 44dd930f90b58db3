import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { formatId } from '../../core/ids.ts';
import { drawPeople, drawSearches, random } from '../draws.ts';
import { ask } from '../http.ts';
import { millisecondsOf, percentile, sampleMemory } from '../measure.ts';
import { changeRatings } from '../new-ratings.ts';
import { drawStars, starsSource, withOwnFiles, writeOwnFiles } from '../own-files.ts';
import { show } from '../report.ts';
import type { Rig } from '../rig.ts';
import { byWeight } from '../synth/random.ts';
import { browsePath, drawBrowse } from './browse.ts';
import { drawFactPath, TEN_FACTS } from './facts.ts';

const MINUTE_MS = 60_000;
const CLIENTS = 8;
const THINK_MS = 20;
const MIX = byWeight({
  search: 350,
  neighbourhood: 300,
  node: 100,
  paths: 100,
  collaborators: 49,
  titles: 50,
  facts: 35,
  people: 15,
  distances: 1,
});

/**
 * Ten minutes of every kind of request, with ten facts on each title. The ratings change twice, and a worker loads a
 * small source that changes every minute.
 */
export async function soak(rig: Rig, api: string, serverPid: number): Promise<void> {
  await withOwnFiles(rig, api, { ...TEN_FACTS, ...(await starsSource(rig, '* * * * *')) }, async () => {
    const worker = rig.run('worker', '--port', '0');
    try {
      await sendRequests(rig, api, serverPid);
    } finally {
      process.kill(worker.pid);
      await worker.output;
    }
  });
}

async function sendRequests(rig: Rig, api: string, serverPid: number): Promise<void> {
  const [people, searches] = [await drawPeople(rig, 50_000), await drawSearches(rig, 10_000)];
  const anyone = (): string => formatId('person', random.pick(people));
  function nextPath(kind: string): string {
    if (kind === 'search') return `/search?q=${encodeURIComponent(random.pick(searches))}`;
    if (kind === 'titles' || kind === 'people') return browsePath(kind, drawBrowse(kind, people));
    if (kind === 'facts') return drawFactPath();
    if (kind === 'paths') return `/paths?from=${anyone()}&to=${anyone()}`;
    return kind === 'node' ? `/people/${anyone()}` : `/people/${anyone()}/${kind}`;
  }

  const [times, failures, builds]: [number[], unknown[], Set<string>] = [[], [], new Set()];
  async function changeSources(): Promise<void> {
    for (let minute = 1; minute <= 10; minute++) {
      builds.add(JSON.parse(await ask(`${api}/meta`)).buildId);
      await writeOwnFiles(rig, await drawStars(rig));
      await sleep(MINUTE_MS);
    }
  }
  async function changeRatingsTwice(): Promise<void> {
    for (let publish = 0; publish < 2; publish++) {
      await sleep(2 * MINUTE_MS);
      await changeRatings(rig);
      // The worker's own run may hold the lock for a moment.
      await pRetry(() => rig.run('build').output, { retries: 5 });
    }
  }

  let running = true;
  const clients = Array.from({ length: CLIENTS }, async () => {
    while (running) {
      times.push(
        await millisecondsOf(() => ask(api + nextPath(random.pick(MIX))).catch((error) => failures.push(error))),
      );
      await sleep(THINK_MS);
    }
  });
  const ended = Promise.all([changeRatingsTwice(), changeSources()]).finally(() => {
    running = false;
  });
  const [memory] = await Promise.all([sampleMemory(serverPid, ended, 1000), ended, ...clients]);

  show('Soak: requests', '', times.length);
  show('Soak: failed requests', '', failures.length, 0);
  for (const failure of failures.slice(0, 3)) console.error(failure);
  show('Soak: builds served', '', builds.size);
  show('Soak: p99', 'ms', percentile(times, 99));
  const settled = percentile(memory.slice(60, 120), 50);
  show("Soak: the server's memory in the second minute", 'MB', settled);
  show("Soak: the server's memory in the last minute", 'MB', percentile(memory.slice(-60), 50), 1.1 * settled);
  show("Soak: the server's memory at its peak", 'MB', Math.max(...memory));
}
