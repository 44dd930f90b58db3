import prettyBytes from 'pretty-bytes';
import { type CSSProperties, type ReactNode, useState } from 'react';
import type { Attempt, LogLine, Progress, StepRecord } from '../../../console/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { STATES, StateBadge } from '../state-badge.tsx';
import { formatDuration, lengthOf } from '../time.tsx';
import { StepDetails } from './step-details.tsx';

/** The stretch of time that a track's width stands for, in milliseconds. */
interface Scale {
  start: number;
  length: number;
  now: number;
}

function placeOf(attempt: Attempt, { start, length, now }: Scale): CSSProperties {
  const share = (ms: number): string => `${100 * Math.min(1, Math.max(0, ms / length))}%`;
  return { left: share(Date.parse(attempt.startedAt) - start), width: share(lengthOf(attempt, now)) };
}

function LiveProgress({ name, progress: { done, total, unit } }: { name: string; progress: Progress }): ReactNode {
  const amount = (value: number): string => (unit === 'bytes' ? prettyBytes(value) : countOf(value, 'row'));
  if (!total) return amount(done);
  return (
    <>
      <progress aria-label={`Progress of ${name}`} value={done} max={total} /> {amount(done)} of {amount(total)}
    </>
  );
}

export function TimelineStep({ step, logs, scale }: { step: StepRecord; logs: LogLine[]; scale: Scale }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { name, state, attempts, progress, summary } = step;
  const worked = attempts.reduce((sum, attempt) => sum + lengthOf(attempt, scale.now), 0);
  return (
    <details className="timeline-step" data-state={state} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span className="timeline-name">
          <StateBadge state={state} iconOnly />
          <span>{name}</span>
          {attempts.length > 1 && <span className="badge warn">{attempts.length} attempts</span>}
        </span>
        <span className="timeline-track">
          {attempts.map((attempt) => (
            <span
              key={attempt.number}
              data-tone={attempt.error ? 'bad' : STATES[state].tone}
              style={placeOf(attempt, scale)}
            />
          ))}
        </span>
        <span className="timeline-duration">{attempts.length > 0 && formatDuration(worked)}</span>
        <span className="timeline-result" title={summary ?? undefined}>
          {state === 'running' && progress ? <LiveProgress name={name} progress={progress} /> : summary}
        </span>
      </summary>
      {isOpen && <StepDetails step={step} logs={logs} label={name} />}
    </details>
  );
}
