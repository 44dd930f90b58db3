import { Activity } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { Page } from '../page.tsx';
import { CancelButton, RollBackButton, RunNowButton } from './actions.tsx';
import { DurationChart } from './duration-chart.tsx';
import { History } from './history.tsx';
import { LatestRun } from './latest-run.tsx';
import { useOverview } from './queries.ts';
import { ServedBuild } from './served-build.tsx';

export function OverviewPage(): ReactNode {
  const query = useOverview();
  const { served, previous, runs: [latest] = [] } = query.data ?? {};
  const actions =
    latest?.state === 'running' ? (
      <CancelButton run={latest} />
    ) : (
      <>
        {served && previous && <RollBackButton served={served} previous={previous} />}
        <RunNowButton />
      </>
    );

  return (
    <Page heading="Runs" actions={query.data && actions}>
      <QueryView query={query}>
        {(overview) =>
          latest ? (
            <>
              <LatestRun id={latest.id} />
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
