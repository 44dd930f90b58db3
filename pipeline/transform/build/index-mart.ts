import { countOf } from '../../../core/format.ts';
import { withAncestors } from '../../compile/select-models.ts';
import type { StepResult } from '../../step.ts';
import { takeSurvey } from '../plan/survey.ts';
import type { ModelJob } from './build-model.ts';
import { explainFailure } from './explain-failure.ts';
import { findMissingIndexes, indexTask } from './indexes.ts';
import { runSideBySide } from './side-by-side.ts';

/** Builds the indexes that a mart still lacks, while the models that read it are under way. */
export function indexMart({ model, models, contracts, withSession, signal }: ModelJob): Promise<StepResult> {
  return withSession(async (client) => {
    const survey = await takeSurvey(client, withAncestors(models, [model]), contracts);
    const { table, definition } = survey.requireReady(model.relation);
    // A mart that `--select` keeps as it was has the indexes that it was declared with then.
    const missing = definition === model.definition ? await findMissingIndexes(client, model, table) : [];
    if (missing.length === 0) return { changed: false, summary: 'unchanged' };
    await runSideBySide(missing.map(indexTask), withSession, signal).catch((error) =>
      Promise.reject(explainFailure(model, error)),
    );
    return { changed: true, summary: countOf(missing.length, 'index', 'indexes') };
  }, signal);
}
