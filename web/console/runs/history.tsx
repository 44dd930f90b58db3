import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Run, RunState } from '../../../console/schemas.ts';
import { ScrollRegion } from '../scroll-region.tsx';
import { STATES, StateBadge } from '../state-badge.tsx';
import { Duration, formatMoment } from '../time.tsx';

export const TRIGGERS: Record<Run['trigger'], string> = {
  command: 'Command',
  console: 'Console',
  schedule: 'Schedule',
};

function describeFetched({ action, only }: Run): string {
  if (action === 'rollback' || only?.length === 0) return 'Nothing';
  return only?.join(', ') ?? 'All';
}

function HistoryRow({ run }: { run: Run }): ReactNode {
  return (
    <tr>
      <td>
        <Link href={`/${run.id}`}>Run {run.id}</Link>
      </td>
      <td>
        <StateBadge state={run.state} />
      </td>
      <td>{formatMoment(run.startedAt)}</td>
      <td className="number">
        <Duration span={run} />
      </td>
      <td className="muted">{TRIGGERS[run.trigger]}</td>
      <td className="muted">{describeFetched(run)}</td>
      <td className="history-result" title={run.summary ?? undefined}>
        {run.summary}
      </td>
    </tr>
  );
}

export function History({ runs }: { runs: Run[] }): ReactNode {
  const [shown, setShown] = useState<RunState | ''>('');
  // The chosen state stays on offer when its last run has dropped off the list.
  const states = [...new Set([...runs.map(({ state }) => state), shown || 'running'])].filter(
    (state) => state !== 'running',
  );
  return (
    <section className="card panel" aria-labelledby="history-heading">
      <div className="panel-top">
        <h2 id="history-heading">History</h2>
        <select
          className="input"
          aria-label="State"
          value={shown}
          onChange={(event) => setShown(event.target.value as RunState)}
        >
          <option value="">All states</option>
          {states.map((state) => (
            <option key={state} value={state}>
              {STATES[state].label}
            </option>
          ))}
        </select>
      </div>
      <ScrollRegion label="Runs, newest first">
        <table className="table history">
          <thead>
            <tr>
              <th>Run</th>
              <th>State</th>
              <th>Started</th>
              <th className="number">Took</th>
              <th>By</th>
              <th>Fetched</th>
              <th>Result</th>
            </tr>
          </thead>
          <tbody>
            {runs
              .filter(({ state }) => !shown || state === shown)
              .map((run) => (
                <HistoryRow key={run.id} run={run} />
              ))}
          </tbody>
        </table>
      </ScrollRegion>
    </section>
  );
}
