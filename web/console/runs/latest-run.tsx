import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { RetryButtons } from './actions.tsx';
import { Outcome } from './outcome.tsx';
import { useRun } from './queries.ts';

/** What the operator has to see first: a run that is under way, or one that went wrong. */
export function LatestRun({ id }: { id: number }): ReactNode {
  const { data: run } = useRun(id);
  if (!run || !(run.state === 'running' || run.canRetry || run.steps.some(({ state }) => state === 'failed')))
    return null;
  return (
    <Outcome run={run}>
      <Link href={`/${id}`} className="button">
        Open run {id}
      </Link>
      {run.canRetry && <RetryButtons run={run} />}
    </Outcome>
  );
}
