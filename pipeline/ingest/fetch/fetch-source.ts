import prettyBytes from 'pretty-bytes';
import type { StepContext, StepResult } from '../../step.ts';
import { notingRefusal } from '../bad-file.ts';
import { keepIfPublished } from '../keep-file.ts';
import type { SourceJob } from '../source-job.ts';
import { fetchFile } from './fetch-file.ts';

export async function fetchSource(job: SourceJob, context: StepContext): Promise<StepResult> {
  const { contract, store } = job;
  await keepIfPublished(job, context.signal);
  const { file, changed } = await fetchFile(job, context);
  // Failing here rather than at this dump's turn to load keeps the others from being scanned for nothing.
  if (contract.builtIn && changed) {
    const { checkHeader } = await import('../scan/scan-file.ts');
    await notingRefusal(store, () => checkHeader(store.pathOf(file), contract));
  }
  const summary = `${file.name}, ${prettyBytes(file.bytes)}${changed ? '' : ', unchanged'}`;
  return { changed, summary, counts: { bytes: file.bytes } };
}
