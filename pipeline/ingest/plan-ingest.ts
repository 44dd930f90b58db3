import type { Contract } from '../sources/contract.ts';
import { type Step, type StepContext, stepId } from '../step.ts';
import { fetchSource } from './fetch/fetch-source.ts';
import { FileStore } from './fetch/file-store.ts';
import { keepSources } from './keep-sources.ts';
import { loadSource } from './load/load-source.ts';
import type { IngestOptions, SourceJob } from './source-job.ts';

const LICENCE_NOTICE =
  "IMDb's datasets are for personal and non-commercial use only. You may keep a local copy, but not republish it. " +
  'The terms: https://developer.imdb.com/non-commercial-datasets/';

function planJobs(options: IngestOptions): SourceJob[] {
  const { contracts, config, dataDir, origin } = options;
  let isLicenceDue = origin.kind === 'imdb';
  const showLicence = (context: StepContext): void => {
    if (isLicenceDue) context.log('warn', LICENCE_NOTICE);
    isLicenceDue = false;
  };
  const hasLocalTitles = Object.values(config.localTitles).some((codes) => codes.length > 0);
  const jobOf = (contract: Contract): SourceJob => {
    const scopes = contract.columns.map(({ scope }) => scope);
    const parent = contracts.find(({ columns }) => columns.some(({ yields }) => yields && scopes.includes(yields)));
    const store = new FileStore(dataDir, contract.name);
    const isOn = hasLocalTitles || !scopes.includes('regions');
    return { ...options, contract, store, parent: parent ? jobOf(parent) : null, isOn, showLicence };
  };
  return contracts.map(jobOf);
}

function stepsOf(job: SourceJob): Step[] {
  const { contract, parent, isOn } = job;
  const fetch: Step = { ...stepId('fetch', contract.name), after: [], run: (context) => fetchSource(job, context) };
  const load: Step = { ...stepId('load', contract.name), after: [], run: (context) => loadSource(job, context) };
  if (!isOn) return [load];
  return [fetch, { ...load, after: [fetch.name, ...(parent ? [`load:${parent.contract.name}`] : [])] }];
}

/** `fetch:SOURCE` and `load:SOURCE` for each source, and `keep`, which follows `publish`. */
export function planIngest(options: IngestOptions): Step[] {
  const jobs = planJobs(options);
  const steps = jobs.flatMap(stepsOf);
  const after = [...steps.map(({ name }) => name), 'publish'];
  return [...steps, { ...stepId('keep'), after, run: (context) => keepSources(options, jobs, context) }];
}
