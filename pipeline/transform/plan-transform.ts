import pLimit from 'p-limit';
import type { Database } from '../../db/connections.ts';
import { stagingTableOf } from '../compile/bronze-model.ts';
import { checkGraph, describeProblem } from '../compile/check-graph.ts';
import type { Problem } from '../compile/model.ts';
import { describeColumns } from '../lineage/describe-columns.ts';
import type { Project } from '../project.ts';
import { type Step, type StepContext, StepFailure, stepId, stepName } from '../step.ts';
import { buildModel, type ModelJob } from './build/build-model.ts';
import { indexMart } from './build/index-mart.ts';
import { hasLateIndexes } from './build/indexes.ts';
import { openSessions } from './build/session.ts';
import { shareCores } from './build/share-cores.ts';
import { buildDraft } from './build-draft.ts';
import { readFunctionsSql } from './plan/functions.ts';
import { type PlannedModel, planModels } from './plan/plan-models.ts';
import { prepare } from './prepare.ts';
import { type PublishJob, publishCatalogue } from './publish/publish.ts';

const MODELS_AT_ONCE = 4;

export interface TransformOptions {
  database: Database;
  project: Project;
  /** `MODEL` or `MODEL+`. Without any, every model. */
  select?: string[];
  /** The steps that must succeed before any model starts. */
  modelsAfter: string[];
  /** Publishes even what was rolled back. */
  republish?: boolean;
  /** How long a query may hold a view that is to be switched. */
  graceMs?: number;
  /** How long one draft may take. */
  draftLimitMs?: number;
}

function brokenDraftStep(problem: Problem, taken: Set<string>): Step {
  const id = stepId('model', problem.model);
  return {
    ...id,
    name: taken.has(id.name) ? `${id.name} (${problem.file})` : id.name,
    after: ['publish'],
    optional: true,
    run: () => Promise.reject(new StepFailure(describeProblem(problem))),
  };
}

/** `prepare`, `model:NAME` and `index:NAME` steps, and `publish`. Drafts follow `publish`, and so never hold it back. */
export function planTransform(options: TransformOptions): Step[] {
  const { database, project, select = [] } = options;
  checkGraph(project);
  const functionsSql = readFunctionsSql();
  const models = planModels(project, select, functionsSql);
  const descriptions = describeColumns(project);
  const stepOf = new Map([
    ...project.contracts.map((contract) => [stagingTableOf(contract), stepName('load', contract.name)] as const),
    ...models.map((model) => [model.relation, stepName('model', model.name)] as const),
  ]);
  const limit = pLimit(MODELS_AT_ONCE);
  const { withSession, occupyCore } = shareCores(openSessions(database));
  const publishJob = (context: StepContext): PublishJob => ({
    ...options,
    ...context,
    models,
    descriptions,
    withSession,
  });
  const modelJob = (model: PlannedModel, context: StepContext): ModelJob => ({
    ...project,
    ...context,
    database,
    model,
    models,
    withSession,
  });
  const parentsOf = ({ needs }: PlannedModel): string[] => needs.flatMap((need) => stepOf.get(need) ?? []);

  // A computed model looks its rows up one by one, which is slow without the indexes that other models do not wait for.
  const indexesFor = ({ computed }: PlannedModel): string[] =>
    models
      .filter((other) => computed?.needs.includes(other.relation) && hasLateIndexes(other))
      .map(({ name }) => stepName('index', name));

  const modelStep = (model: PlannedModel): Step => ({
    ...stepId('model', model.name),
    after: ['prepare', ...parentsOf(model), ...indexesFor(model)],
    run: (context) => limit(() => occupyCore(() => buildModel(modelJob(model, context)))),
  });
  const indexStep = (model: PlannedModel): Step => ({
    ...stepId('index', model.name),
    after: [stepName('model', model.name)],
    run: (context) => limit(() => indexMart(modelJob(model, context))),
  });
  const draftStep = (model: PlannedModel): Step => ({
    ...stepId('model', model.name),
    after: ['publish', ...parentsOf(model)],
    optional: true,
    run: (context) =>
      limit(() => buildDraft({ ...publishJob(context), ...modelJob(model, context) }, options.draftLimitMs)),
  });

  const catalogue = models
    .filter(({ layer }) => layer !== 'draft')
    .flatMap((model) => (hasLateIndexes(model) ? [modelStep(model), indexStep(model)] : [modelStep(model)]));
  const steps: Step[] = [
    {
      ...stepId('prepare'),
      after: options.modelsAfter,
      run: ({ signal, log }) => withSession((client) => prepare(client, functionsSql, log), signal),
    },
    ...catalogue,
    {
      ...stepId('publish'),
      after: catalogue.map(({ name }) => name),
      run: (context) => publishCatalogue(publishJob(context)),
    },
    ...models.filter(({ layer }) => layer === 'draft').map(draftStep),
  ];
  for (const problem of select.length > 0 ? [] : project.problems) {
    steps.push(brokenDraftStep(problem, new Set(steps.map(({ name }) => name))));
  }
  return steps;
}
