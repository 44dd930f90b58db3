// A user's own sources and models, for the parts that measure with some.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatId } from '../core/ids.ts';
import { random } from './draws.ts';
import { ask } from './http.ts';
import type { Rig } from './rig.ts';

/** By path. An object is written as JSON, which is also YAML. */
export type OwnFiles = Record<string, string | object>;

export async function writeOwnFiles(rig: Rig, files: OwnFiles): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(rig.folder, name)), { recursive: true });
    await writeFile(join(rig.folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** Publishes some facts for as long as `work` takes. */
export async function withOwnFiles<Result>(
  rig: Rig,
  api: string,
  files: OwnFiles,
  work: () => Promise<Result>,
): Promise<Result> {
  async function publish(hasFacts: boolean): Promise<void> {
    await rig.run('build', '--config', join(rig.folder, 'moviesgraph.config.json')).output;
    while (JSON.parse(await ask(`${api}/meta`)).facts.length > 0 !== hasFacts) await sleep(100);
  }
  await writeOwnFiles(rig, { ...files, 'moviesgraph.config.json': {} });
  try {
    await publish(true);
    return await work();
  } finally {
    for (const name of Object.keys(files)) await rm(join(rig.folder, name));
    await publish(false);
  }
}

/** A model that gives titles these facts, each an expression over the rows of `from`, which have a `title_id`. */
export function factModel(
  name: string,
  from: string,
  facts: Record<string, { type: string; show?: string; sql: string }>,
): OwnFiles {
  const entries = Object.entries(facts);
  const columns = Object.fromEntries(
    entries.map(([fact, { type, show }]) => [fact, { type, show, description: fact }]),
  );
  return {
    [`models/gold/${name}.sql`]: `select title_id::bigint, ${entries.map(([fact, { type, sql }]) => `(${sql})::${type} as ${fact}`)} from ${from}`,
    [`models/gold/${name}.yaml`]: {
      description: 'Invented facts.',
      grain: 'one row per title',
      extends: 'titles',
      columns: { title_id: { type: 'bigint' }, ...columns },
    },
  };
}

/** A file that gives the 5,000 best-known titles a number of stars, which differ each time. */
export async function drawStars(rig: Rig): Promise<OwnFiles> {
  const titles = await rig.query<{ id: number }>(
    'ours',
    'select id from imdb.titles order by votes desc nulls last limit 5000',
  );
  return {
    'stars.csv': `title_id,stars\n${titles.map(({ id }) => `${formatId('title', id)},${random.below(6)}\n`).join('')}`,
  };
}

/** That file as a source, with a fact from it. */
export const starsSource = async (rig: Rig, schedule?: string): Promise<OwnFiles> => ({
  ...(await drawStars(rig)),
  'sources/stars.yaml': {
    location: 'stars.csv',
    format: 'csv',
    schedule,
    key: ['title_id'],
    columns: [
      { name: 'title_id', type: 'title_id' },
      { name: 'stars', type: 'integer' },
    ],
  },
  ...factModel('title_stars', 'bronze.bronze_stars', { stars: { type: 'integer', sql: 'stars' } }),
});
