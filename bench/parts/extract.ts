import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withClient } from '../../db/connections.ts';
import type { RunWithSteps } from '../../pipeline/runs/run.ts';
import { millisecondsOf, sampleMemory } from '../measure.ts';
import { BIN, startJob } from '../processes.ts';
import { compare, show } from '../report.ts';
import type { Rig } from '../rig.ts';

const SIZES = [1_000_000, 10_000_000];
const COLUMNS = 'id bigint, title_id integer, cinema text, price numeric, is_refunded boolean, sold_at timestamptz';
const ROWS = `
  select n, n % 99991, 'Cinema ' || n % 997, (n % 1999 / 100.0)::numeric(5, 2), n % 31 = 0,
    timestamptz '2024-01-01Z' + n * interval '1 second'
  from generate_series(1, $1::integer) as n`;

function secondsOf({ steps }: RunWithSteps, step: string): number {
  const attempt = steps.find(({ name }) => name === step)?.attempts.at(-1);
  if (!attempt?.finishedAt) throw new Error(`The run has no finished step ${step}.`);
  return (Date.parse(attempt.finishedAt) - Date.parse(attempt.startedAt)) / 1000;
}

async function compareAt(rows: number, rig: Rig): Promise<void> {
  const urlOf = (pathname: string): string => Object.assign(new URL(rig.urls.ours), { pathname }).href;
  const run = (database: string, sql: string, values?: unknown[]): Promise<unknown> =>
    withClient(urlOf(database), (client) => client.query(sql, values));
  const folder = join(rig.folder, 'extract');
  const clear = async (): Promise<void> => {
    for (const name of ['shop', 'extract']) await run('postgres', `drop database if exists ${name} with (force)`);
    await rm(folder, { recursive: true, force: true });
  };
  await clear();
  for (const name of ['shop', 'extract']) await run('postgres', `create database ${name}`);
  await run('shop', `create unlogged table sales (${COLUMNS}); create unlogged table piped (${COLUMNS})`);
  await run('shop', `insert into sales ${ROWS}`, [rows]);
  await run('shop', 'vacuum sales');

  const env = { PATH: process.env.PATH, DATABASE_URL: urlOf('extract'), SHOP_URL: urlOf('shop') };
  const pipe = 'psql "$SHOP_URL" -c "copy sales to stdout" | psql "$SHOP_URL" -c "copy piped from stdin"';
  const piped = (await millisecondsOf(() => startJob('sh', ['-c', pipe], env).output)) / 1000;
  await run('shop', 'drop table piped');

  const config = join(folder, 'moviesgraph.config.json');
  await mkdir(folder);
  await writeFile(config, '{}');
  const start = (...args: string[]): ReturnType<typeof startJob> =>
    startJob(process.execPath, [BIN, ...args, '--config', config, '--data-dir', join(folder, 'data')], env);
  await start('build').output;
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a contract names a variable in that way
  await start('source', 'add', '${SHOP_URL}', '--table', 'sales').output;
  await rm(join(folder, 'models'), { recursive: true });
  const { pid, output } = start('build', '--only', 'sales', '--json');
  const memory = await sampleMemory(pid, output);
  const built: RunWithSteps = JSON.parse(await output);
  const loaded = built.steps.find(({ name }) => name === 'load:sales')?.counts?.loaded;
  if (loaded !== rows) throw new Error(`${loaded} of ${rows} rows were loaded.`);

  compare(
    `Extract ${rows / 1e6} million rows, beside psql's COPY to COPY`,
    's',
    secondsOf(built, 'fetch:sales'),
    piped,
    0.5,
  );
  show('  then check, key and load them', 's', secondsOf(built, 'load:sales'));
  show('  peak memory', 'MB', Math.max(...memory));
  await clear();
}

/** A table in another database, at two sizes, so that the memory of one can be set beside the other's. */
export async function compareExtraction(rig: Rig): Promise<void> {
  for (const rows of SIZES) await compareAt(rows, rig);
}
