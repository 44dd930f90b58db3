import type { ReactNode } from 'react';
import type { RunReport, StepRecord } from '../../../console/schemas.ts';
import { formatDuration, lengthOf, useNow } from '../time.tsx';
import { TimelineStep } from './timeline-step.tsx';

const QUARTERS = [0, 1, 2, 3, 4];

const GROUPS: Record<string, (step: StepRecord) => boolean> = {
  Fetch: ({ kind }) => kind === 'fetch',
  Load: ({ kind }) => kind === 'load',
  Models: ({ kind, optional }) => ['prepare', 'model', 'index'].includes(kind) && !optional,
  Publish: ({ optional }) => !optional,
  Drafts: () => true,
};

const groupOf = (step: StepRecord): string | undefined => Object.entries(GROUPS).find(([, holds]) => holds(step))?.[0];

/** The steps that have started come first, in the order that they did, so that the bars fall as a cascade. */
const startOf = ({ attempts: [first] }: StepRecord): number => (first ? Date.parse(first.startedAt) : Number.MAX_VALUE);

export function Timeline({ run }: { run: RunReport }): ReactNode {
  const now = useNow(run.finishedAt ? 60_000 : 250);
  const scale = { start: Date.parse(run.startedAt), length: Math.max(1, lengthOf(run, now)), now };
  const ordered = run.steps.toSorted((a, b) => startOf(a) - startOf(b));
  return (
    <section className="card panel" aria-labelledby="steps-heading">
      <h2 id="steps-heading">Steps</h2>
      <div className="timeline">
        <div className="timeline-axis" aria-hidden>
          {QUARTERS.map((quarter) => (
            <span key={quarter}>{quarter === 0 ? '0' : formatDuration((scale.length * quarter) / 4)}</span>
          ))}
        </div>
        {Object.keys(GROUPS).map((group) => {
          const steps = ordered.filter((step) => groupOf(step) === group);
          return (
            steps.length > 0 && (
              <div key={group} className="timeline-group">
                <h3 className="eyebrow">{group}</h3>
                {steps.map((step) => (
                  <TimelineStep key={step.name} step={step} logs={run.logs} scale={scale} />
                ))}
              </div>
            )
          );
        })}
      </div>
    </section>
  );
}
