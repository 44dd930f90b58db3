import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import { stagingTableOf } from '../../compile/bronze-model.ts';
import { withAncestors } from '../../compile/select-models.ts';
import { loadConfig } from '../../config.ts';
import { followManifest } from '../../ingest/follow-manifest.ts';
import type { Origin } from '../../ingest/origin.ts';
import { planIngest } from '../../ingest/plan-ingest.ts';
import { batchesAdded } from '../../manifest.ts';
import { loadProject, type Project } from '../../project.ts';
import { readVariables, secretsOf } from '../../sources/variables.ts';
import { type Step, StepFailure, type StepKind, stepId } from '../../step.ts';
import { planTransform, type TransformOptions } from '../../transform/plan-transform.ts';
import { rollBack } from '../../transform/publish/rollback.ts';
import type { Build } from '../../transform/stored/builds.ts';
import { messageOf } from '../faults.ts';
import { readPaused } from '../record/paused-sources.ts';
import { enterProject } from '../request/enter-project.ts';
import type { RunRequest } from '../run.ts';

export interface Plan {
  steps: Step[];
  configFile: string | null;
  /** What no log or page may show. */
  secrets?: string[];
  martsReading?(sources: string[]): string[];
}

function describeRollback(from: Build, to: Build): string {
  const sources = [...batchesAdded(to.manifest, from.manifest).keys()].join(', ');
  if (to.id === from.id) {
    return `The latest batches of ${sources} are held, and leave at the next build. The catalogue is as it was.`;
  }
  const held = sources && ` The batches that it added to ${sources} are held.`;
  return `Build ${to.id} is served again, in place of ${from.id}.${held}`;
}

function planRollback(database: Database, { dataDir }: RunRequest): Plan {
  const step: Step = {
    ...stepId('rollback'),
    after: [],
    async run(context) {
      const { from, to } = await rollBack(database, context);
      await withClient(urlAs(database, 'loader'), (client) => followManifest(client, dataDir));
      return { changed: true, summary: describeRollback(from, to), counts: to.counts };
    },
  };
  return { steps: [step], configFile: null };
}

const followsPublish = ({ after }: Step): boolean => after.includes('publish');

function martsOver({ contracts, models }: Project, sources: string[]): Project['models'] {
  const tables = contracts.filter(({ name }) => sources.includes(name)).map(stagingTableOf);
  return models
    .filter(({ layer }) => layer === 'gold')
    .filter((mart) => withAncestors(models, [mart]).some(({ needs }) => needs.some((need) => tables.includes(need))));
}

/**
 * When a user's source cannot be loaded at all, its readers keep what they have and the rest is published. The built-in
 * marts must agree with each other, so a source that they read still fails the run.
 */
function isDispensable({ kind, subject }: Step, project: Project): boolean {
  const contract = project.contracts.find(({ name }) => name === subject);
  if (kind !== 'load' || !contract || contract.builtIn) return false;
  return martsOver(project, [contract.name]).every(({ origin }) => origin !== 'built-in');
}

/** Joins the steps that fetch and load to those that build and publish. */
export function joinSteps(ingest: Step[], options: Omit<TransformOptions, 'modelsAfter'>): Step[] {
  const loading = ingest.filter((step) => !followsPublish(step));
  const namesOf = (kind: StepKind): string[] =>
    loading.filter((step) => step.kind === kind && !step.optional).map(({ name }) => name);
  const transform = planTransform({ ...options, modelsAfter: namesOf('fetch') }).map((step) => {
    // The models may start once every dump has been found, while the last is still arriving.
    if (step.kind === 'prepare') return { ...step, overlaps: true };
    return step.kind === 'publish' ? { ...step, makesDo: true, after: [...step.after, ...namesOf('load')] } : step;
  });
  const catalogue = transform.filter((step) => !followsPublish(step));
  // `keep` drops the tables of removed sources, which a draft must not be reading then.
  const drafts = transform.filter(followsPublish).map((draft) => ({ ...draft, after: [...draft.after, 'keep'] }));
  const loads = loading.map((step) => (isDispensable(step, options.project) ? { ...step, optional: true } : step));
  return [...loads, ...catalogue, ...ingest.filter(followsPublish), ...drafts];
}

/** A fault in the models fails the run, but users' files still join their ledgers: they may never be sent again. */
function salvageFiles(ingest: Step[], fault: unknown): Step[] {
  const own = ingest.filter(({ optional, fallBack }) => optional || fallBack);
  if (own.length === 0) throw fault;
  return [...own, { ...stepId('prepare'), after: [], run: () => Promise.reject(new StepFailure(messageOf(fault))) }];
}

const warningFirst = (warning: string, step: Step): Step => ({
  ...step,
  run(context) {
    context.log('warn', warning);
    return step.run(context);
  },
});

async function planBuild(database: Database, request: RunRequest, origin: Origin): Promise<Plan> {
  const { selection, republish } = request;
  const config = await loadConfig(request);
  const project = await loadProject(config);
  const { history, warning } = await enterProject(database, request, project);
  const paused = request.trigger === 'schedule' ? await withClient(urlAs(database, 'orchestrator'), readPaused) : [];
  const { contracts } = project;
  const ingest = await planIngest({ ...request, database, history, config, contracts, origin, paused });
  let steps: Step[];
  try {
    steps = joinSteps(ingest, { database, project, select: selection?.length ? selection : undefined, republish });
  } catch (fault) {
    steps = salvageFiles(ingest, fault);
  }
  if (warning) steps = steps.map((step) => (step.kind === 'prepare' ? warningFirst(warning, step) : step));
  const variables = readVariables(config.folder);
  const secrets = project.contracts.flatMap((contract) => secretsOf(contract, variables));
  const martsReading = (sources: string[]): string[] => martsOver(project, sources).map(({ relation }) => relation);
  return { steps, configFile: config.file, secrets, martsReading };
}

/** `origin` is null for a rollback, which reads no source. */
export async function planRun(database: Database, request: RunRequest, origin: Origin | null): Promise<Plan> {
  return origin ? planBuild(database, request, origin) : planRollback(database, request);
}
