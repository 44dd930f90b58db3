import type { ReactNode } from 'react';
import type { RunReport, StepRecord } from '../../../console/schemas.ts';
import { STATES } from '../state-badge.tsx';
import { StepDetails } from './step-details.tsx';

const isActive = ({ state }: StepRecord): boolean => state === 'running' || state === 'retrying';

function headingOf({ id, state, steps, summary, staleSources }: RunReport): string {
  const culprit = steps.find((step) => step.state === 'failed' && step.summary === summary);
  if (state === 'running') return `Run ${id} is under way`;
  if (state === 'failed') return `Run ${id} failed${culprit ? ` at ${culprit.name}` : ''}`;
  if (state === 'partial') return `Run ${id} went on without ${staleSources.join(', ')}`;
  if (state === 'cancelled' || state === 'interrupted') return `Run ${id} was ${state}`;
  if (state === 'rolled-back') return 'Back to the previous catalogue';
  return state === 'published' ? 'A new catalogue' : 'The same catalogue';
}

function describeWhatIsLeft({ state, staleMarts, buildBefore, buildAfter }: RunReport): string {
  if (state === 'partial')
    return staleMarts.length > 0 ? `Not up to date: ${staleMarts.join(', ')}.` : 'No mart is affected.';
  if (buildAfter && buildAfter !== buildBefore) return `It had already published build ${buildAfter}.`;
  return buildBefore ? `Readers kept build ${buildBefore}, whole and untouched.` : 'Nothing was published.';
}

function Activity({ steps }: { steps: StepRecord[] }): ReactNode {
  const finished = steps.filter((step) => !isActive(step) && step.state !== 'waiting').length;
  const active = steps.filter(isActive).map(({ name }) => name);
  return (
    <>
      <progress aria-label="Steps finished" value={finished} max={Math.max(1, steps.length)} />
      <p className="muted">
        {steps.length > 0 ? `${finished} of ${steps.length} steps finished.` : 'Planning.'}
        {active.length > 0 && ` Now: ${active.join(', ')}`}
      </p>
    </>
  );
}

/** What came of a run: the cause of a failure, with its step's log and rows, and the state that it left. */
export function Outcome({ run, children }: { run: RunReport; children?: ReactNode }): ReactNode {
  const { tone } = STATES[run.state];
  const failed = run.steps.filter(({ state }) => state === 'failed');
  return (
    <section className="card panel outcome" data-tone={tone} aria-label={`Outcome of run ${run.id}`}>
      <div className="panel-top">
        <h2 aria-live="polite">{headingOf(run)}</h2>
        {children && <div className="row">{children}</div>}
      </div>
      <div className="outcome-text">
        {run.state === 'running' ? <Activity steps={run.steps} /> : <p className="outcome-cause">{run.summary}</p>}
        {(tone === 'bad' || tone === 'warn') && <p className="muted">{describeWhatIsLeft(run)}</p>}
      </div>
      {failed.map((step) => (
        <StepDetails key={step.name} step={step} logs={run.logs} label={`failed step ${step.name}`} />
      ))}
    </section>
  );
}
