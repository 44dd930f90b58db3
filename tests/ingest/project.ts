import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { vi } from 'vitest';
import { loadConfig } from '../../pipeline/config.ts';
import { listBatches } from '../../pipeline/ingest/ledger/batches.ts';
import { executeRun } from '../../pipeline/runs/execute/execute-run.ts';
import { planRun } from '../../pipeline/runs/execute/plan-run.ts';
import { createFolder, workspaceIn } from '../support/workspace.ts';
import { films } from './site.ts';

// The built-in models take most of a small run's time, and have no part in what is loaded or kept.
vi.mock('../../pipeline/compile/read-models.ts', async (original) => {
  const { readModels } = await original();
  return {
    readModels(folder) {
      const { texts, unreadable } = readModels(folder);
      return { texts: texts.filter(({ origin }) => origin === 'user'), unreadable };
    },
  };
});

/** Empties a database of all that was built, as if it had been lost and made again. */
export async function forgetEverything(database) {
  const [{ drops }] = await database.query(`
    select concat(string_agg(format('drop %s if exists %s cascade;', kind, name), ' ')) as drops
    from (
      select oid::regclass as name, case relkind when 'v' then 'view' else 'table' end as kind from pg_class
      where relkind in ('r', 'v') and relname <> 'build'
        and relnamespace::regnamespace::text in ('staging', 'bronze', 'silver', 'imdb', 'sandbox')
    ) as built`);
  await database.query(`${drops}
    truncate imdb.build, ops.builds, ops.model_versions, ops.loads, ops.scans, ops.rejects, ops.runs cascade`);
}

/** A plan of which nothing more is done once a step is reached, as when its process is killed. */
export const killedBefore =
  (name) =>
  async (...request) => {
    const plan = await planRun(...request);
    const die = () => Promise.reject(new Error('Killed.'));
    const dying = (step) =>
      step.name === name ? { ...step, optional: false, run: die, fallBack: step.fallBack && die } : step;
    return { ...plan, steps: plan.steps.map(dying) };
  };

/** A user's folder with a config, a snapshot and the mart `imdb.votes`, in which whole runs are made in this process. */
export async function createProject(database, dataDir?) {
  const workspace = workspaceIn(await createFolder(), database);
  const { folder, write } = workspace;
  const project = {
    ...workspace,
    dataDir: dataDir ?? workspace.dataDir,
    config: await write('moviesgraph.config.json', '{}'),
    dumps: join(folder, 'dumps'),
    logs: [],
    remove: (path) => rm(join(folder, path), { recursive: true, force: true }),
    async setDumps(files) {
      for (const [name, text] of Object.entries(files)) await write(join('dumps', name), text);
    },
    setVotes: (votes) => project.setDumps(films(20, (title) => ({ ...title, votes }))),
    declare: (name, contract) =>
      write(`sources/${name}.yaml`, JSON.stringify({ location: `${name}.csv`, format: 'csv', ...contract })),
    async writeMart(name, sql, types) {
      const columns = Object.fromEntries(Object.entries(types).map(([column, type]) => [column, { type }]));
      await write(`models/gold/${name}.sql`, sql);
      await write(`models/gold/${name}.yaml`, JSON.stringify({ columns }));
    },
    /** Resolves with the run however it ended, and leaves what it logged in `logs`. */
    execute(request = {}, { signal = new AbortController().signal, ...tuning } = {}) {
      project.logs = [];
      const onEvent = (event) => event.type === 'log' && project.logs.push(event.line.message);
      const { dataDir, config, dumps: source } = project;
      return executeRun(
        { action: 'build', trigger: 'command', dataDir, config, source, ...request },
        { database, signal, onEvent },
        tuning,
      );
    },
    async build(request?) {
      const run = await project.execute(request);
      if (!['published', 'unchanged', 'rolled-back'].includes(run.state)) throw new Error(run.summary);
      return run;
    },
    rollBack: () => project.build({ action: 'rollback' }),
    place: async () => ({ database, dataDir: project.dataDir, config: await loadConfig(project) }),
    batches: async (source) => listBatches(await project.place(), source),
    /** A relation's rows as sorted lines of text. */
    async rowsOf(relation) {
      const rows = await database.query(`select row(shown.*)::text as line from ${relation} as shown`);
      return rows.map(({ line }) => line.slice(1, -1)).sort();
    },
  };
  await project.setVotes(10);
  await project.writeMart('votes', 'select max(num_votes) as most from bronze.bronze_title_ratings', { most: 'int' });
  return project;
}
