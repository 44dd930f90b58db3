import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import YAML from 'yaml';
import { parseConfig } from '../../pipeline/config.ts';
import { resolveOrigin } from '../../pipeline/ingest/origin.ts';
import { planIngest } from '../../pipeline/ingest/plan-ingest.ts';
import { loadProject } from '../../pipeline/project.ts';
import { joinSteps } from '../../pipeline/runs/execute/plan-run.ts';
import { rollBack } from '../../pipeline/transform/publish/rollback.ts';
import { writeSnapshot } from '../support/snapshot.ts';
import { createWorkspace } from '../support/workspace.ts';

/** Two titles and three people. Only the first title's votes vary. */
export const snapshotWith = (votes) => ({
  titles: [
    { id: 1, name: 'Station', votes, rating: 8 },
    { id: 2, name: 'Harbour', votes: 50, rating: 6 },
  ],
  people: [{ id: 1 }, { id: 2 }, { id: 3 }],
  credits: [
    { title: 1, person: 1, role: 'director' },
    { title: 1, person: 2 },
    { title: 2, person: 2 },
    { title: 2, person: 3 },
  ],
});

/** Runs each step after its parents, as a run does, and keeps every result and failure. */
async function runSteps(steps, { signal = new AbortController().signal, afterStep, onLog }) {
  const outcome = { changed: [], failures: {}, results: {}, logs: [] };
  const log = (_level, message) => {
    outcome.logs.push(message);
    onLog?.(message);
  };
  const started = new Map();
  const execute = async (step) => {
    if ((await Promise.all(step.after.map(start))).includes(false)) return false;
    try {
      outcome.results[step.name] = await step.run({ runId: '1', signal, log, progress() {} });
    } catch (error) {
      outcome.failures[step.name] = error;
      return false;
    }
    if (outcome.results[step.name].changed && /^model:|^publish/.test(step.name)) {
      outcome.changed.push(step.name.replace('model:', ''));
    }
    await afterStep?.(step.name);
    return true;
  };
  const start = (name) => {
    if (!started.has(name)) started.set(name, execute(steps.find((step) => step.name === name)));
    return started.get(name);
  };
  await Promise.all(steps.map(({ name }) => start(name)));
  return outcome;
}

/** A database and a folder of the user's models, built in this process. */
export async function createPipeline() {
  const workspace = await createWorkspace();
  const { database, dataDir, folder } = workspace;
  const config = parseConfig({}, await workspace.write('moviesgraph.config.json', '{}'));
  const source = join(folder, 'dumps');
  const setSnapshot = (rows) => writeSnapshot(source, rows);
  await setSnapshot(snapshotWith(100));

  async function tryBuild(options = {}) {
    const project = await loadProject(config);
    const origin = await resolveOrigin({ source, dataDir });
    const history = { folder: dataDir, otherProject: null };
    const { contracts } = project;
    const ingest = await planIngest({ database, dataDir, history, config, contracts, origin, allowShrink: true });
    return runSteps(joinSteps(ingest, { database, project, ...options }), options);
  }

  return {
    ...workspace,
    query: database.query,
    setSnapshot,
    tryBuild,
    async build(options?) {
      const outcome = await tryBuild(options);
      for (const failure of Object.values(outcome.failures)) throw failure;
      return outcome;
    },
    rollBack: () => rollBack(database, { log() {}, signal: new AbortController().signal }),
    async writeModel(path, sql, declaration = {}) {
      await workspace.write(`models/${path}.sql`, sql);
      await workspace.write(`models/${path}.yaml`, YAML.stringify(declaration));
    },
    removeModels: (path = '') => rm(join(folder, 'models', path), { recursive: true, force: true }),
    /** The built tables and views of one model. */
    async versionsOf(name) {
      const rows = await database.query(`select relname from pg_class where relname ~ $1 and relkind in ('r', 'v')`, [
        `^${name}__`,
      ]);
      return rows.map(({ relname }) => relname).sort();
    },
    publishedVotes: async () => (await database.query('select votes from imdb.titles where id = 1', [], 'bi'))[0].votes,
  };
}
