import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Overview } from '../../../console/schemas.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { Page } from '../page.tsx';
import { CancelButton, RollBackButton, RunNowButton, UndoRollbackButton } from './actions.tsx';
import { DurationChart } from './duration-chart.tsx';
import { History } from './history.tsx';
import { LatestRun } from './latest-run.tsx';
import { useOverview } from './queries.ts';
import { ServedBuild } from './served-build.tsx';

const describeNextRun = ({ origin, configFile }: Overview['nextRun']): string =>
  `“Run now” reads IMDb's files from ${origin}, with ${configFile ?? 'the default config'}.`;

export function OverviewPage(): ReactNode {
  const query = useOverview();
  const { served, previous, rolledBack, nextRun, runs: [latest] = [] } = query.data ?? {};
  const actions =
    latest?.state === 'running' ? (
      <CancelButton run={latest} />
    ) : (
      <>
        {served && previous && <RollBackButton served={served} previous={previous} />}
        {rolledBack && <UndoRollbackButton rolledBack={rolledBack} />}
        <RunNowButton />
      </>
    );

  return (
    <Page heading="Runs" lead={nextRun && describeNextRun(nextRun)} actions={query.data && actions}>
      <QueryView query={query}>
        {(overview) =>
          latest ? (
            <>
              {overview.latestRunIds.map((id) => (
                <LatestRun key={id} id={id} />
              ))}
              <div className="overview-cards">
                <ServedBuild {...overview} />
                <DurationChart runs={overview.runs} />
              </div>
              <History runs={overview.runs} />
            </>
          ) : (
            <EmptyState icon={Activity} heading="Nothing has run yet">
              <p>Press “Run now” to build the first catalogue.</p>
            </EmptyState>
          )
        }
      </QueryView>
    </Page>
  );
}
