import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RunReport } from '../../../console/schemas.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { Facts } from '../facts.tsx';
import { Page } from '../page.tsx';
import { StateBadge } from '../state-badge.tsx';
import { Duration, formatMoment } from '../time.tsx';
import { CancelButton, RetryButtons } from './actions.tsx';
import { TRIGGERS } from './history.tsx';
import { Outcome } from './outcome.tsx';
import { useRun } from './queries.ts';
import { RunLog } from './run-log.tsx';
import { Timeline } from './timeline.tsx';

function RunFacts({ run }: { run: RunReport }): ReactNode {
  const flags = [
    ...run.selection.map((model) => `--select ${model}`),
    ...(run.only?.length ? [`--only ${run.only.join(',')}`] : []),
    ...(run.allowShrink ? ['--allow-shrink'] : []),
    ...(run.republish ? ['--republish'] : []),
  ];
  return (
    <Facts
      facts={{
        Started: formatMoment(run.startedAt),
        [run.finishedAt ? 'Took' : 'So far']: <Duration span={run} />,
        By: `${TRIGGERS[run.trigger]}, on ${run.host}`,
        Origin: run.source,
        Config: run.configFile,
        Flags: flags.join(' '),
        Accepted: run.accepted.join(', '),
        'Takes up': run.follows && <Link href={`/${run.follows}`}>Run {run.follows}</Link>,
      }}
    />
  );
}

export function RunPage({ id }: { id: string }): ReactNode {
  const query = useRun(id);
  const { data } = query;
  const actions =
    data?.state === 'running' ? <CancelButton run={data} /> : data?.canRetry && <RetryButtons run={data} />;
  return (
    <Page heading={`Run ${id}`} badge={data && <StateBadge state={data.state} />} actions={actions}>
      <QueryView query={query}>
        {(run) => (
          <>
            <RunFacts run={run} />
            <Outcome run={run} />
            {run.steps.length > 0 && <Timeline run={run} />}
            <RunLog logs={run.logs} />
          </>
        )}
      </QueryView>
    </Page>
  );
}
