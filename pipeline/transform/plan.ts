import pLimit from 'p-limit';
import type { Database } from '../../db/connections.ts';
import { describeColumns } from '../lineage/describe-columns.ts';
import type { Project } from '../project.ts';
import { type Step, type StepContext, StepFailure, type StepResult } from '../step.ts';
import { buildModel } from './build/build-model.ts';
import { sessionsOn } from './build/session.ts';
import { checkGraph, describeProblem } from './check-graph.ts';
import { stagingTableOf } from './compile/bronze-model.ts';
import { definitionOf } from './fingerprint.ts';
import { readFunctionsSql } from './functions.ts';
import type { Problem } from './model.ts';
import { prune } from './prune.ts';
import { type PublishJob, publishCatalogue, publishDraft } from './publish/publish.ts';
import { selectModels, withAncestors } from './select-models.ts';
import type { PlannedModel } from './targets.ts';
import { readVersions } from './versions.ts';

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
}

/** What is selected and what it needs, and all else of the catalogue, which has to stay in step. */
function planModels(project: Project, select: string[], functionsSql: string): PlannedModel[] {
  const { models } = project;
  const selected = new Set(select.length > 0 ? withAncestors(models, selectModels(project, select)) : models);
  return models
    .filter((model) => model.layer !== 'draft' || selected.has(model))
    .map((model) => ({ ...model, definition: definitionOf(model, functionsSql), isSelected: selected.has(model) }));
}

function prepareStep({ database, modelsAfter }: TransformOptions, functionsSql: string): Step {
  return {
    name: 'prepare',
    after: modelsAfter,
    run: ({ signal, log }) =>
      sessionsOn(
        database,
        signal,
      )(async (client) => {
        await client.query(functionsSql);
        const halfBuilt = (await readVersions(client)).filter(({ isReady }) => !isReady);
        await prune(client, halfBuilt, log);
        return { changed: false, summary: 'ready for the models' };
      }),
  };
}

function brokenDraftStep(problem: Problem, taken: Set<string>): Step {
  const name = `model:${problem.model}`;
  return {
    name: taken.has(name) ? `${name} (${problem.file})` : name,
    after: ['publish'],
    optional: true,
    run: () => Promise.reject(new StepFailure(describeProblem(problem))),
  };
}

/** `prepare`, a `model:NAME` for each model, and `publish`. Drafts follow `publish`, and so never hold it back. */
export function planTransform(options: TransformOptions): Step[] {
  const { database, project, select = [] } = options;
  checkGraph(project);
  const functionsSql = readFunctionsSql();
  const models = planModels(project, select, functionsSql);
  const descriptions = describeColumns(project);
  const stepOf = new Map([
    ...project.contracts.map((contract) => [stagingTableOf(contract), `load:${contract.name}`] as const),
    ...models.map((model) => [model.relation, `model:${model.name}`] as const),
  ]);
  const limit = pLimit(MODELS_AT_ONCE);
  const publishJob = (context: StepContext): PublishJob => ({ ...options, ...context, models, descriptions });

  async function runModel(model: PlannedModel, context: StepContext): Promise<StepResult> {
    const withSession = sessionsOn(database, context.signal);
    const result = await buildModel({ model, models, contracts: project.contracts, withSession, log: context.log });
    if (model.layer === 'draft') await publishDraft(model, publishJob(context));
    return result;
  }

  const modelStep = (model: PlannedModel): Step => ({
    name: `model:${model.name}`,
    after: [model.layer === 'draft' ? 'publish' : 'prepare', ...model.needs.flatMap((need) => stepOf.get(need) ?? [])],
    optional: model.layer === 'draft',
    run: (context) => limit(() => runModel(model, context)),
  });

  const catalogue = models.filter(({ layer }) => layer !== 'draft').map(modelStep);
  const steps: Step[] = [
    prepareStep(options, functionsSql),
    ...catalogue,
    {
      name: 'publish',
      after: catalogue.map(({ name }) => name),
      run: (context) => publishCatalogue(publishJob(context)),
    },
    ...models.filter(({ layer }) => layer === 'draft').map(modelStep),
  ];
  for (const problem of select.length > 0 ? [] : project.problems) {
    steps.push(brokenDraftStep(problem, new Set(steps.map(({ name }) => name))));
  }
  return steps;
}
