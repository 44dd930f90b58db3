import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { SourcesReport } from '../../../console/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { Page } from '../page.tsx';
import { SourceCard } from './source-card.tsx';
import './sources.css';

export default function SourcesPage(): ReactNode {
  const query = useQuery({
    queryKey: ['sources'],
    queryFn: ({ signal }) => fetchJson<SourcesReport>('/api/sources', { signal }),
    refetchInterval: 3000,
  });
  return (
    <Page heading="Sources" lead="How fresh each source is, and when it is fetched next.">
      <QueryView query={query}>
        {({ sources, isWorker }) => (
          <>
            {!isWorker && (
              <p className="muted small">
                Schedules are followed by <code>moviesgraph worker</code>, whose console shows the next times.
              </p>
            )}
            {sources.map((source) => (
              <SourceCard key={source.name} source={source} />
            ))}
          </>
        )}
      </QueryView>
    </Page>
  );
}
