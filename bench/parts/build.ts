import { deepStrictEqual } from 'node:assert';
import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { finished } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { findBinaries } from '../../db/cluster/binaries.ts';
import { millisecondsOf, sampleMemory } from '../measure.ts';
import { linkDumps } from '../new-ratings.ts';
import { startJob } from '../processes.ts';
import { compare, show } from '../report.ts';
import type { Rig, Side } from '../rig.ts';

const LOAD_BASELINE = fileURLToPath(new URL('../baseline/load.sh', import.meta.url));

interface Cost {
  seconds: number;
  gigabytes: number;
  /** Without staging, which is most of the baseline's size. */
  martGigabytes: number;
}

const SIZES = `
  select pg_database_size(current_database()) / 1e9 as gigabytes, sum(pg_total_relation_size(oid)) / 1e9 as "martGigabytes"
  from pg_class where relkind = 'r' and relnamespace = 'imdb'::regnamespace`;

/** Or the side that goes first would read the dumps from the disk, and the other from the system's cache. */
async function warmDumps({ snapshot }: Rig): Promise<void> {
  for (const name of await readdir(snapshot)) await finished(createReadStream(join(snapshot, name)).resume());
}

export async function costOf(rig: Rig, side: Side, build: () => Promise<unknown>): Promise<Cost> {
  await rig.empty(side);
  await warmDumps(rig);
  const seconds = (await millisecondsOf(build)) / 1000;
  const [sizes] = await rig.query<Omit<Cost, 'seconds'>>(side, SIZES);
  // Done now, so that housekeeping does not run during a later measurement.
  if (side === 'baseline') await rig.query(side, 'drop schema staging cascade');
  await rig.query(side, 'vacuum');
  await rig.query(side, 'checkpoint');
  return { seconds, gigabytes: Number.NaN, martGigabytes: Number.NaN, ...sizes };
}

async function buildOurs(rig: Rig): Promise<Cost> {
  await linkDumps(rig);
  return costOf(rig, 'ours', async () => {
    const { pid, output } = rig.run('build', '--source', rig.dumps);
    const [memory] = await Promise.all([sampleMemory(pid, output), output]);
    show("Build: peak memory of the pipeline's processes", 'MB', Math.max(...memory), 512);
  });
}

/** Every title, person and credit, reduced to a count and a sum of hashes. */
function digest(rig: Rig, side: Side): Promise<unknown> {
  const credits = side === 'ours' ? 'imdb.credits' : '(select distinct title_id, person_id from imdb.roles) as credits';
  const of = (row: string, from: string): string =>
    `(select count(*) || ' ' || sum(hashtext(${row}::text)) from ${from})`;
  return rig.query(
    side,
    `select ${of('(id, name, kind, year, rating::numeric(3, 1), coalesce(votes, 0))', 'imdb.titles')} as titles,
            ${of('(id, name)', 'imdb.people')} as people, ${of('(title_id, person_id)', credits)} as credits`,
  );
}

/** Call it after our side's build: it fails unless the two have made the same catalogue. */
export async function buildBaseline(rig: Rig, dumps: string): Promise<Cost> {
  const env = { PATH: [findBinaries()?.folder, process.env.PATH].join(delimiter) };
  const cost = await costOf(
    rig,
    'baseline',
    () => startJob('bash', [LOAD_BASELINE, dumps, rig.urls.baseline], env).output,
  );
  deepStrictEqual(await digest(rig, 'ours'), await digest(rig, 'baseline'), 'The two catalogues differ.');
  return cost;
}

export async function compareBuilds(rig: Rig): Promise<void> {
  const ours = await buildOurs(rig);
  const baseline = await buildBaseline(rig, rig.snapshot);
  compare('Build: dumps on disk to a published catalogue', 's', ours.seconds, baseline.seconds, 3);
  compare('Build: database size', 'GB', ours.gigabytes, baseline.gigabytes, 3);
  compare('Build: the marts and their indexes alone', 'GB', ours.martGigabytes, baseline.martGigabytes, 1);
}

/** Our side alone: for tuning, and for scopes that the baseline does not have. */
export async function timeBuild(rig: Rig): Promise<void> {
  const { seconds, gigabytes, martGigabytes } = await buildOurs(rig);
  const [credits] = await rig.query<{ count: number }>('ours', 'select count(*) from imdb.credits');
  show('Build: credits published', 'M', (credits?.count ?? Number.NaN) / 1e6);
  show('Build: dumps on disk to a published catalogue', 's', seconds);
  show('Build: database size', 'GB', gigabytes);
  show('Build: the marts and their indexes alone', 'GB', martGigabytes);
}

/** Puts the demo in place of our catalogue, for `wide` to time a small one. */
export async function timeDemoBuild(rig: Rig): Promise<void> {
  await rig.empty('ours');
  show('Build: the demo', 's', (await millisecondsOf(() => rig.run('build', '--source', 'demo').output)) / 1000);
}
