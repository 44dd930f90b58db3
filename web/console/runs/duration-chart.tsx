import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Run } from '../../../console/schemas.ts';
import { STATES } from '../state-badge.tsx';
import { formatDuration, lengthOf } from '../time.tsx';

const RUNS_CHARTED = 16;

export function DurationChart({ runs }: { runs: Run[] }): ReactNode {
  const charted = runs.slice(0, RUNS_CHARTED).reverse();
  const longest = Math.max(1, ...charted.map((run) => lengthOf(run)));
  return (
    <section className="card panel duration-chart" aria-labelledby="durations-heading">
      <div className="panel-top">
        <h2 id="durations-heading">Durations</h2>
        <p className="muted small">Longest {formatDuration(longest)}</p>
      </div>
      <ol className="plain-list">
        {charted.map((run) => {
          const { label, tone } = STATES[run.state];
          const text = `Run ${run.id}: ${label}, ${formatDuration(lengthOf(run))}`;
          return (
            <li key={run.id}>
              <Link href={`/${run.id}`} aria-label={text} title={text}>
                <span data-tone={tone} style={{ height: `${(100 * lengthOf(run)) / longest}%` }} />
              </Link>
              <small aria-hidden>{run.id}</small>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
