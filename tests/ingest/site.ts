import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, beforeEach } from 'vitest';
import { urlAs, withClient } from '../../db/connections.ts';
import { parseConfig } from '../../pipeline/config.ts';
import { readLoad, readLoadRecords } from '../../pipeline/ingest/load-records.ts';
import { parseOrigin } from '../../pipeline/ingest/origin.ts';
import { planIngest } from '../../pipeline/ingest/plan-ingest.ts';
import { readRejects } from '../../pipeline/ingest/rejects.ts';
import { manifestOf } from '../../pipeline/manifest.ts';
import { loadContracts } from '../../pipeline/sources/load-contracts.ts';
import { createTestDatabase } from '../support/database.ts';
import { snapshotFiles } from '../support/snapshot.ts';
import { createFolder, workspaceIn } from '../support/workspace.ts';

/** A snapshot of as many rated films, each with an actor of its own. */
export function films(count, change = (title) => title) {
  const ids = Array.from({ length: count }, (_, at) => at + 1);
  return snapshotFiles({
    titles: ids.map((id) => change({ id, votes: 10 })),
    people: ids.map((id) => ({ id })),
    credits: ids.map((id) => ({ title: id, person: id })),
  });
}

/** A data folder and a database in which ingest's steps run one by one, with no models and no retries. */
export function useSite() {
  let database;
  const asLoader = (work) => withClient(urlAs(database, 'loader'), work);
  /** Stands in for the models and the publish. */
  async function serveLoads(project) {
    await database.query('truncate ops.builds');
    await database.query(
      `insert into ops.builds (id, run_id, source, counts, tables, state, manifest)
       values ('build', '1', 'folder', '{}', '{}', 'published', $1)`,
      [manifestOf(project, await asLoader(readLoadRecords), {})],
    );
  }
  const site = {
    logs: [],
    /** Gives each step's result by name, or throws the first failure. */
    async ingest(source, { settings = {}, publish = true, only = /./, onProgress = () => {}, ...options } = {}) {
      const config = parseConfig(settings, join(site.folder, 'moviesgraph.config.json'));
      const origin = typeof source === 'string' ? parseOrigin(source) : source;
      const contracts = await loadContracts(config);
      const { dataDir } = site;
      const history = { folder: dataDir, otherProject: null };
      const steps = await planIngest({ database, dataDir, history, config, contracts, origin, ...options });
      const context = {
        runId: '1',
        signal: options.signal ?? new AbortController().signal,
        log: (level, message) => site.logs.push(`${level}: ${message}`),
        progress: onProgress,
      };
      const results = {};
      const run = async (step) => {
        if (!step || step.name in results || !only.test(step.name)) return;
        for (const parent of step.after) await run(steps.find(({ name }) => name === parent));
        if (step.kind === 'keep') await serveLoads({ config, contracts });
        results[step.name] = { ...(await step.run(context)), kind: step.kind, subject: step.subject };
      };
      for (const step of steps) if (publish || step.name !== 'keep') await run(step);
      return results;
    },
    async writeFolder(files, name = 'dumps') {
      await rm(join(site.folder, name), { recursive: true, force: true });
      for (const [file, content] of Object.entries(files)) await site.write(join(name, file), content);
      return join(site.folder, name);
    },
    staged: (table, columns = '*') => database.query(`select ${columns} from staging.${table} order by 1`),
    rejects: async (source) => (await asLoader((client) => readRejects(client, { source }))).rejects,
    load: (source) => asLoader((client) => readLoad(client, source)),
    forgetLoads: () => database.query('truncate ops.loads, ops.id_sets, ops.scans, ops.rejects, ops.builds'),
  };
  beforeAll(async () => {
    database = await createTestDatabase();
  });
  beforeEach(async () => {
    Object.assign(site, workspaceIn(await createFolder(), database), { logs: [] });
    await site.forgetLoads();
  });
  return site;
}

/** The sources that a run scanned. */
export const scanned = (results) =>
  Object.values(results)
    .filter(({ kind, changed }) => kind === 'load' && changed)
    .map(({ subject }) => subject)
    .sort();
