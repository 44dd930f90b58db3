import type { PublishedBuild } from '../../db/published-build.ts';
import { countOf, formatCount } from '../format.ts';
import { HELD_BACK } from '../transform/publish/publish-marts.ts';
import type { Run, StepRecord } from './run.ts';

/** "Nothing changed" would read as if the work on a source or a draft had been ignored. */
function describeUnchanged(steps: StepRecord[], publishSummary: string | null): string {
  const done = steps.filter(({ state }) => state === 'done');
  const sources = done.filter(({ name }) => name.startsWith('load:')).length;
  const drafts = done.filter(({ optional }) => optional).length;
  const work = [sources && `${countOf(sources, 'source')} loaded`, drafts && `${countOf(drafts, 'draft')} built`];
  const did = work.filter(Boolean).join(' and ');
  if (!did) return `No new catalogue: ${publishSummary}.`;
  const isHeldBack = publishSummary?.startsWith(HELD_BACK);
  return `${did}; the catalogue ${isHeldBack ? `is ${publishSummary}` : 'stays as it was'}.`;
}

function describeSuccess(run: Run, steps: StepRecord[], build: PublishedBuild | null): Pick<Run, 'state' | 'summary'> {
  const summaryOf = (name: string): string | null => steps.find((step) => step.name === name)?.summary ?? null;
  if (run.action === 'rollback') return { state: 'rolled-back', summary: summaryOf('rollback') };
  if (!build || build.id === run.buildBefore) {
    return { state: 'unchanged', summary: describeUnchanged(steps, summaryOf('publish')) };
  }
  const { titles, people, credits } = build.counts;
  const summary = `Published ${formatCount(titles)} titles, ${formatCount(people)} people and ${formatCount(credits)} credits.`;
  return { state: 'published', summary };
}

/** What came of a run whose required steps all succeeded, given the build that is served now. */
export function outcomeOf(run: Run, steps: StepRecord[], build: PublishedBuild | null): Pick<Run, 'state' | 'summary'> {
  const { state, summary } = describeSuccess(run, steps, build);
  const failed = steps.filter((step) => step.state === 'failed').map(({ name }) => name);
  return { state, summary: failed.length > 0 ? `${summary} Left out, having failed: ${failed.join(', ')}.` : summary };
}
