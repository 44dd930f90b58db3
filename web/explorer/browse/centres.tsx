import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Centres as Reply } from '../../../api/centres/schemas.ts';
import { hasStatus } from '../../shared/fetch-json.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { catalogueQuery } from '../client/queries.ts';
import { API } from '../client/requests.ts';
import { Card } from './card.tsx';
import { DrawButton } from './draw-button.tsx';

/** After a build, the server answers 503 for up to a minute while it works them out. */
const WAITING = { retry: (failures: number, error: Error) => failures < 90 && hasStatus(error, 503), retryDelay: 2000 };
const DRAWN = 20;

export function Centres({ heading }: { heading: string }): ReactNode {
  const query = useQuery({ ...catalogueQuery<Reply>(`${API}/centres`), ...WAITING });
  const results = query.data?.results ?? [];
  return (
    <>
      <div className="browse-bar">
        <p className="muted">They are the fewest shared titles away from everyone else, on average.</p>
        <DrawButton name={heading} nodes={results.slice(0, DRAWN).map(({ node }) => node)} total={results.length} />
      </div>
      <section aria-label="Results">
        <QueryView query={query} waiting="Measuring the way from everyone to everyone…">
          {() => (
            <ul className="browse-cards plain-list">
              {results.map(({ node, mean }, at) => (
                <Card key={node.id} node={node} rank={at + 1} note={`${mean.toFixed(3)} degrees`} />
              ))}
            </ul>
          )}
        </QueryView>
      </section>
    </>
  );
}
