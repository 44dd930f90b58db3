import { StepFailure, type StepResult } from '../step.ts';
import { buildModel, type ModelJob } from './build/build-model.ts';
import { type PublishJob, publishDraft } from './publish/publish.ts';

/** A draft that ran on would keep its run open, and so hold back the next night's catalogue. */
const DRAFT_LIMIT_MS = 15 * 60_000;

/** Builds a draft and shows it at once, so that none waits for another. */
export async function buildDraft(job: ModelJob & PublishJob, limitMs = DRAFT_LIMIT_MS): Promise<StepResult> {
  const overdue = AbortSignal.timeout(limitMs);
  const result = await buildModel({ ...job, signal: AbortSignal.any([job.signal, overdue]) }).catch((error) => {
    if (!overdue.aborted) throw error;
    throw new StepFailure(`The draft ${job.model.name} (${job.model.file}) was stopped after ${limitMs / 1000} s.`);
  });
  await publishDraft(job.model, job);
  return result;
}
