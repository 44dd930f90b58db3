import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ask } from '../http.ts';
import { millisecondsOf, percentile, residentMegabytes, sampleMemory } from '../measure.ts';
import { show } from '../report.ts';
import type { Rig } from '../rig.ts';

type Title = { name: string; year: number };

const ROUNDS = 9;
const LONG_LIST_ROWS = 999_999;

/** A third of the names are as IMDb has them, a third are decorated, and a third are in no catalogue. */
const WAYS: ((title: Title) => Partial<Title>)[] = [
  (title) => title,
  ({ name, year }) => ({ name: `${name.replaceAll(' ', '.')}.${year}.1080p.BluRay.x264.mkv` }),
  ({ name, year }) => ({ name: `${name} Zq`, year }),
  (title) => title,
  ({ name, year }) => ({ name: `${name.replace(/^The (.+)/, '$1, The')} (Le Zq) (${year})` }),
  ({ name, year }) => ({ name: `Zq: ${name} Zq`, year }),
];

export async function timeMatching(rig: Pick<Rig, 'query'>, api: string): Promise<void> {
  const titles = await rig.query<Title>(
    'ours',
    `select name, year from imdb.titles where year is not null and votes > 0 order by random() limit ${1000 * (ROUNDS + 1)}`,
  );
  const items = titles.map((title, at) => WAYS[at % WAYS.length]?.(title));
  const times: number[] = [];
  while (items.length > 0)
    times.push(await millisecondsOf(() => ask(`${api}/match`, { items: items.splice(0, 1000) })));
  show('Match 1,000 names, the first time', 'ms', times.shift() ?? Number.NaN);
  show('Match 1,000 other names, median', 'ms', percentile(times, 50), 300);
}

/** The longest list that is allowed, none of whose rows matches: its import, then many requests for it at once. */
export async function timeLongList(rig: Pick<Rig, 'folder' | 'run' | 'serve'>): Promise<void> {
  const file = join(rig.folder, 'long-list.csv');
  const rows = Array.from(
    { length: LONG_LIST_ROWS },
    (_, at) => `Zq film that helps to fill 50 MB ${at.toString(36)},${1950 + (at % 70)},${6 + (at % 5)}`,
  );
  await writeFile(file, `Title,Year,Rating\n${rows.join('\n')}`);
  const job = rig.run('list', 'import', file);
  const [time, memory] = await Promise.all([millisecondsOf(() => job.output), sampleMemory(job.pid, job.output, 100)]);
  show('Import 999,999 unmatched rows', 's', time / 1000);
  show('Import 999,999 unmatched rows, peak memory', 'MB', Math.max(...memory), 400);

  const server = await rig.serve('start');
  try {
    const search = (): Promise<string> => ask(`${server.url}/api/v1/search?q=night`);
    await search();
    const before = await residentMegabytes(server.pid);
    let isMatching = true;
    const marks = millisecondsOf(() =>
      Promise.all(Array.from({ length: 32 }, () => ask(`${server.url}/api/v1/marks`))),
    );
    const ended = marks.finally(() => {
      isMatching = false;
    });
    const peak = sampleMemory(server.pid, ended);
    const searches: number[] = [];
    while (isMatching) searches.push(await millisecondsOf(search));
    show('32 first requests for its marks at once', 's', (await ended) / 1000);
    show('Search meanwhile, p50', 'ms', percentile(searches, 50));
    show('Search meanwhile, p99', 'ms', percentile(searches, 99));
    show('Search meanwhile, slowest', 'ms', percentile(searches, 100));
    show("The server's peak memory, above what it had", 'MB', Math.max(...(await peak)) - before);
  } finally {
    await server.stop();
    await rig.run('list', 'remove', 'long-list').output;
    await rm(file);
  }
}
