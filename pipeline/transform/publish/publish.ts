import type pg from 'pg';
import { LAYER_SCHEMAS, type Model } from '../../compile/model.ts';
import { withAncestors } from '../../compile/select-models.ts';
import type { Project } from '../../project.ts';
import { type StepContext, StepFailure, type StepResult, stepName } from '../../step.ts';
import type { WithSession } from '../build/session.ts';
import type { PlannedModel } from '../plan/plan-models.ts';
import { type Survey, takeSurvey } from '../plan/survey.ts';
import { prune } from '../stored/prune.ts';
import { readOwnRelation } from '../stored/relations.ts';
import { readVersions, type Version } from '../stored/versions.ts';
import { commentsOf, writeComments } from './comments.ts';
import { outwaitReaders } from './outwait-readers.ts';
import { type PublishOptions, publishMarts } from './publish-marts.ts';
import { removeView, showVersion } from './views.ts';

export interface PublishJob extends PublishOptions, Pick<StepContext, 'isLeftOut'> {
  withSession: WithSession;
}

/** Brings a model's view and its comments up to date. A mart's view is only ever mended here, never switched. */
async function present(client: pg.ClientBase, model: Model, version: Version, job: PublishJob): Promise<void> {
  const comments = commentsOf(model, job.descriptions);
  await writeComments(client, version.table, comments);
  if (version.isCurrent && (await readOwnRelation(client, model.relation))) {
    await writeComments(client, model.relation, comments);
  } else if (version.isCurrent || model.layer !== 'gold') {
    await outwaitReaders(client, [model.relation], job, () => showVersion(client, version));
  }
}

/** A broken draft keeps its last good rows; one whose file has gone does not. */
function findRemoved(versions: Version[], { models, problems }: Project): string[] {
  const known = new Set([
    ...models.map(({ relation }) => relation),
    ...problems.map(({ layer, model }) => `${LAYER_SCHEMAS[layer]}.${model}`),
  ]);
  const shown = versions.filter(({ isCurrent }) => isCurrent).map(({ relation }) => relation);
  return shown.filter((relation) => !relation.startsWith('imdb.') && !known.has(relation));
}

/** The catalogue is out by now, so a user's object that is in the way is reported and fails nothing. */
async function tidy(client: pg.ClientBase, models: Model[], survey: Survey, job: PublishJob): Promise<void> {
  const warn = (error: unknown): void => {
    if (!(error instanceof StepFailure)) throw error;
    job.log('warn', error.message);
  };
  const versions = await readVersions(client);
  for (const model of models) {
    const version = versions.find(({ table }) => table === survey.tableOf(model.relation));
    if (version) await present(client, model, version, job).catch(warn);
  }
  for (const relation of findRemoved(versions, job.project)) {
    await outwaitReaders(client, [relation], job, () => removeView(client, relation)).catch(warn);
  }
  const outdated = (await readVersions(client)).filter(({ relation, table }) => table !== survey.tableOf(relation));
  await prune(client, outdated, job.log);
}

/** Switches the marts, then the views of bronze and silver, and drops what nothing needs any longer. */
export function publishCatalogue(job: PublishJob): Promise<StepResult> {
  return job.withSession(async (client) => {
    const planned = job.models.filter(({ layer }) => layer !== 'draft');
    // The readers of a source that could not be loaded keep the rows that they show now.
    const models = planned.filter(({ name }) => !job.isLeftOut?.(stepName('model', name)));
    const survey = await takeSurvey(client, models, job.project.contracts);
    const versions = planned
      .filter(({ layer }) => layer !== 'bronze')
      .flatMap((model) =>
        models.includes(model)
          ? [survey.requireReady(model.relation)]
          : survey.versions.filter(({ relation, isCurrent }) => isCurrent && relation === model.relation),
      );
    const result = await publishMarts(client, versions, job);
    await tidy(client, models, survey, job);
    return result;
  }, job.signal);
}

export function publishDraft(draft: PlannedModel, job: PublishJob): Promise<void> {
  return job.withSession(async (client) => {
    const survey = await takeSurvey(client, withAncestors(job.models, [draft]), job.project.contracts);
    const version = survey.requireReady(draft.relation);
    await present(client, draft, version, job);
    if (version.isCurrent) return;
    const versions = (await readVersions(client)).filter(({ relation }) => relation === draft.relation);
    await prune(client, versions, job.log);
  }, job.signal);
}
