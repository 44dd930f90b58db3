import type pg from 'pg';
import { type Database, inTransaction, urlAs, withClient } from '../../db/connections.ts';
import type { Config } from '../config.ts';
import { type Manifest, readManifests } from '../manifest.ts';
import type { Contract } from '../sources/contract.ts';
import { tableOf } from '../sources/load-contracts.ts';
import { type Step, type StepContext, type StepResult, stepId, stepName } from '../step.ts';
import { notingRefusal } from './bad-file.ts';
import { ArrivingDump } from './fetch/arriving-dump.ts';
import { FileStore, type SourceFile } from './fetch/file-store.ts';
import { fetchImdbSource, fetchOwnSource } from './fetch-steps.ts';
import { followManifest } from './follow-manifest.ts';
import type { History } from './histories.ts';
import { findKeptDumps } from './kept-dumps.ts';
import { changeLedger, readLedger } from './ledger/ledger.ts';
import { checkDates } from './load/gates.ts';
import { loadBatches, loadKeptBatches } from './load/load-batches.ts';
import { loadDump, loadNothing } from './load/load-dump.ts';
import { loadEarly } from './load/load-early.ts';
import type { Load } from './load/stage.ts';
import { dropStaging, stagingTable } from './load/staging-table.ts';
import { readLoadRecords } from './load-records.ts';
import { IMDB, isUrl, type Origin } from './origin.ts';
import { forgetScans } from './rejects.ts';
import { isDatedByServer } from './snapshot.ts';
import type { SourceJob } from './source-job.ts';

export interface IngestOptions {
  database: Database;
  dataDir: string;
  history: Pick<History, 'folder' | 'otherProject'>;
  config: Config;
  contracts: Contract[];
  origin: Origin;
  /** The sources to fetch. Without it, all. */
  only?: string[];
  /** Sources that are fetched only if `only` names them. */
  paused?: string[];
  allowShrink?: boolean;
  accepted?: string[];
  /** Judges the sources by the build that was rolled back, which is to be published again. */
  republish?: boolean;
  stallMs?: number;
}

const LICENCE_NOTICE =
  "IMDb's datasets are for personal and non-commercial use only. You may keep a local copy, but not republish it. " +
  'The terms: https://developer.imdb.com/non-commercial-datasets/';

const isAccepted = ({ allowShrink, accepted }: IngestOptions, source: string): boolean =>
  Boolean(allowShrink || accepted?.includes(source));

function planJobs(options: IngestOptions, served: Manifest | null): SourceJob[] {
  const { contracts, config, dataDir, history, origin } = options;
  let isLicenceDue = origin.kind === 'imdb';
  const showLicence = (context: StepContext): void => {
    if (isLicenceDue) context.log('warn', LICENCE_NOTICE);
    isLicenceDue = false;
  };
  const settings = { localTitles: Object.values(config.localTitles).flat().length > 0, episodes: config.episodes };
  const arrivals = new Map(contracts.map(({ name }) => [name, new ArrivingDump()]));
  const jobOf = (contract: Contract): SourceJob => {
    const { name, builtIn, fileOf, setting } = contract;
    const scopes = contract.columns.map(({ scope }) => scope);
    const parent = contracts.find(({ columns }) => columns.some(({ yields }) => yields && scopes.includes(yields)));
    return {
      ...options,
      contract,
      store: new FileStore(builtIn ? dataDir : history.folder, fileOf ?? name),
      arriving: arrivals.get(fileOf ?? name) as ArrivingDump,
      parent: parent ? jobOf(parent) : null,
      isOn: !setting || settings[setting],
      served: builtIn || !history.otherProject ? served?.sources[name] : undefined,
      isAccepted: isAccepted(options, name),
      showLicence,
    };
  };
  return contracts.map(jobOf);
}

const asLoader = <T>(
  database: Database,
  { signal }: StepContext,
  work: (client: pg.ClientBase) => Promise<T>,
): Promise<T> => withClient(urlAs(database, 'loader'), work, signal);

const loading =
  <T>(job: SourceJob, work: (load: Load) => Promise<T>) =>
  (context: StepContext): Promise<T> =>
    asLoader(job.database, context, (client) => work({ client, job, context }));

const depthOf = ({ parent }: SourceJob): number => (parent ? depthOf(parent) + 1 : 0);

/**
 * Downloads share one line, so they take turns, in the order in which their rows are needed: a dump before those that
 * it scopes, and last the optional ones, which few models read. Of the rest, the smaller goes first.
 */
function fetchSteps(dumps: SourceJob[], origin: Origin): Step[] {
  const isOptional = ({ contract }: SourceJob): number => Number(Boolean(contract.setting));
  const jobs = dumps
    .filter(({ isOn, contract }) => isOn && !contract.fileOf)
    .sort((a, b) => isOptional(a) - isOptional(b) || depthOf(a) - depthOf(b) || a.contract.floor - b.contract.floor);
  return jobs.map((job, turn) => {
    const before = isUrl(origin.location) && jobs[turn - 1];
    return {
      ...stepId('fetch', job.contract.name),
      after: before ? [stepName('fetch', before.contract.name)] : [],
      run: (context) => fetchImdbSource(job, context),
    };
  });
}

async function loadFetched(job: SourceJob, context: StepContext): Promise<StepResult> {
  const { arriving, store } = job;
  const early = arriving.file;
  const result = early && (await loading(job, (load) => loadEarly(load, early))(context));
  if (result) return result;
  await arriving.untilFetched(context.signal);
  const { current } = await store.read();
  return loading(job, (load) => loadDump(load, current as SourceFile))(context);
}

function dumpStep(job: SourceJob, kept: SourceFile | undefined): Step {
  const { contract, store, parent, isOn } = job;
  const { name, fileOf } = contract;
  if (!isOn) return { ...stepId('load', name), after: [], run: loading(job, loadNothing) };
  const afterParent = parent ? [stepName('load', parent.contract.name)] : [];
  if (kept) return { ...stepId('load', name), after: afterParent, run: loading(job, (load) => loadDump(load, kept)) };
  return {
    ...stepId('load', name),
    after: [stepName('fetch', fileOf ?? name), ...afterParent],
    overlaps: true,
    run: (context) => notingRefusal(store, () => loadFetched(job, context)),
  };
}

/** A source that fails falls back on its batches. One that has none yet is fetched even if it is not named, unless paused. */
async function batchSteps(job: SourceJob, { only, paused }: IngestOptions): Promise<Step[]> {
  const { name } = job.contract;
  const loadKept = loading(job, loadKeptBatches);
  const isFetched =
    !only ||
    only.includes(name) ||
    (only.length > 0 && !paused?.includes(name) && (await readLedger(job.store)).batches.length === 0);
  if (!isFetched) return [{ ...stepId('load', name), after: [], run: loadKept }];
  const fetch: Step = {
    ...stepId('fetch', name),
    after: [],
    optional: true,
    run: (context) => fetchOwnSource(job, context),
  };
  return [fetch, { ...stepId('load', name), after: [fetch.name], run: loading(job, loadBatches), fallBack: loadKept }];
}

function datesStep(options: IngestOptions, dumps: SourceJob[], served: Manifest | null): Step {
  return {
    ...stepId('load', IMDB),
    // A user may have a source named imdb, and so a step `load:imdb`.
    name: 'dates',
    after: dumps.map(({ contract }) => stepName('load', contract.name)),
    async run(context) {
      if (isAccepted(options, IMDB)) return { changed: false, summary: "the files' dates are accepted" };
      checkDates(await asLoader(options.database, context, readLoadRecords), served);
      return { changed: false, summary: "the files' dates agree" };
    },
  };
}

/** Takes the sources whose contracts are gone out of the database. Their batches stay in the data folder. */
async function forgetRemoved(
  client: pg.ClientBase,
  { contracts, history }: IngestOptions,
  context: StepContext,
): Promise<void> {
  const { rows } = await client.query<{ source: string }>(
    '(select source from ops.loads union select source from ops.scans) except select unnest($1::text[])',
    [contracts.map(({ name }) => name)],
  );
  for (const { source } of rows) {
    await forgetScans(client, source);
    await changeLedger(client, new FileStore(history.folder, source), ({ batches }) =>
      batches.length > 0 ? { isRemoved: true } : {},
    );
    await inTransaction(client, async () => {
      await dropStaging(client, stagingTable({ table: tableOf(source) }));
      await client.query('delete from ops.loads where source = $1', [source]);
    }).catch((error: Error) => context.log('warn', error.message));
  }
}

function keepStep(options: IngestOptions): Step {
  const { database, dataDir, origin } = options;
  return {
    ...stepId('keep'),
    after: ['publish'],
    run: (context) =>
      asLoader(database, context, async (client) => {
        await followManifest(client, dataDir, origin);
        await forgetRemoved(client, options, context);
        return { changed: false, summary: 'the data folder matches the build being served' };
      }),
  };
}

/** The `fetch` and `load` steps, which `publish` must wait for, and `keep`, which follows it. Hold the run lock. */
export async function planIngest(options: IngestOptions): Promise<Step[]> {
  const { database, origin, only, republish } = options;
  const [manifests, loads] = await withClient(
    urlAs(database, 'loader'),
    async (client) => [await readManifests(client), await readLoadRecords(client)] as const,
  );
  const served = (republish && manifests.rollbacks[0]?.from) || manifests.served;
  const jobs = planJobs(options, served);
  const dumps = jobs.filter(({ contract }) => contract.builtIn);
  const kept =
    only && !only.includes(IMDB)
      ? await findKeptDumps(
          dumps.filter(({ isOn }) => isOn),
          origin,
          loads,
        )
      : null;
  if (!kept && only?.length === 0 && isUrl(origin.location)) {
    throw new Error(`The data folder lacks some of IMDb's files: run "moviesgraph build" to download them.`);
  }
  const own = await Promise.all(
    jobs.filter(({ contract }) => !contract.builtIn).map((job) => batchSteps(job, options)),
  );
  return [
    ...(kept ? [] : fetchSteps(dumps, origin)),
    ...dumps.map((job) => dumpStep(job, kept?.get(job))),
    ...(isDatedByServer(origin.kind) ? [datesStep(options, dumps, served)] : []),
    ...own.flat(),
    keepStep(options),
  ];
}
