import { countOf, describeCounts } from '../../../core/format.ts';
import type { PublishedBuild } from '../../../db/published-build.ts';
import type { StepResult } from '../../step.ts';
import type { Run, StepRecord } from '../run.ts';

interface Work {
  steps: StepRecord[];
  results: Map<string, StepResult>;
  martsReading?(sources: string[]): string[];
}

type Outcome = Pick<Run, 'state' | 'summary'>;

const isOfSource = ({ kind }: StepRecord): boolean => kind === 'fetch' || kind === 'load';

/** "Nothing changed" would read as if the work on a source or a draft had been ignored. */
function describeUnchanged({ steps, results }: Work): string {
  const publish = results.get('publish');
  const done = steps.filter(({ state }) => state === 'done');
  const sources = done.filter(({ kind }) => kind === 'load').length;
  const drafts = done.filter(({ kind, optional }) => kind === 'model' && optional).length;
  const work = [sources && `${countOf(sources, 'source')} loaded`, drafts && `${countOf(drafts, 'draft')} built`];
  const did = work.filter(Boolean).join(' and ');
  if (!did) return `No new catalogue: ${publish?.summary}.`;
  return `${did}; the catalogue ${publish?.isHeldBack ? `is ${publish.summary}` : 'stays as it was'}.`;
}

function describeSuccess(run: Run, work: Work, build: PublishedBuild | null): Outcome {
  if (run.action === 'rollback')
    return { state: 'rolled-back', summary: work.results.get('rollback')?.summary ?? null };
  if (!build || build.id === run.buildBefore) return { state: 'unchanged', summary: describeUnchanged(work) };
  return { state: 'published', summary: `Published ${describeCounts(build.counts)}.` };
}

/** What came of a run whose required steps all succeeded, given the build that is served now. */
export function outcomeOf(
  run: Run,
  work: Work,
  build: PublishedBuild | null,
): Outcome & Pick<Run, 'staleSources' | 'staleMarts'> {
  const { state, summary } = describeSuccess(run, work, build);
  const failed = work.steps.filter((step) => step.state === 'failed');
  const stale = failed.filter(isOfSource);
  const leftOut = failed.filter((step) => !isOfSource(step)).map(({ name }) => name);
  const staleSources = stale.flatMap(({ subject }) => subject ?? []);
  const sentences = [
    ...stale.flatMap((step) => [step.summary, `The source ${step.subject} keeps its earlier rows.`]),
    summary,
    leftOut.length > 0 && `Left out, having failed: ${leftOut.join(', ')}.`,
  ];
  return {
    state: stale.length > 0 ? 'partial' : state,
    summary: sentences.filter(Boolean).join(' '),
    staleSources,
    staleMarts: work.martsReading?.(staleSources) ?? [],
  };
}
