import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { PersonPage } from '../../../api/browse/schemas.ts';
import type { Distances } from '../../../api/distances/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatCount } from '../../../core/format.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { catalogueQuery } from '../client/queries.ts';
import { nodeUrl } from '../client/requests.ts';
import { usePages } from '../client/use-pages.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { PagedRows } from '../rows/paged-rows.tsx';

function WhoIsThere({ person, degrees }: { person: Node; degrees: number }): ReactNode {
  const pages = usePages<PersonPage>(`${nodeUrl(person.id)}/distances/${degrees}`, { limit: 8 });
  const rows = (pages.data ?? [])
    .flatMap(({ results }) => results)
    .map((node) => <NodeRow key={node.id} node={node} />);
  return (
    <>
      <h3 className="eyebrow">{countOf(degrees, 'degree')} away, best known first</h3>
      <PagedRows
        pages={pages}
        rows={rows}
        label={`People ${countOf(degrees, 'degree')} away`}
        empty="Nobody is there."
      />
    </>
  );
}

function Histogram({ person, distances }: { person: Node; distances: Distances }): ReactNode {
  const [opened, setOpened] = useState<number | null>(null);
  const bars = distances.histogram.map((people, degrees) => ({ people, degrees })).slice(1);
  const longest = Math.max(...distances.histogram);
  return (
    <>
      <p>
        On average, people are <b className="figure">{distances.mean.toFixed(2)}</b> degrees from {person.name}.{' '}
        <span className="muted small">Choose a bar to see who is there.</span>
      </p>
      <ul className="plain-list" aria-label="People at each degree">
        {bars.map(({ people, degrees }) => (
          <li key={degrees}>
            <button
              type="button"
              className="distance"
              aria-expanded={opened === degrees}
              onClick={() => setOpened(opened === degrees ? null : degrees)}
            >
              <span className="muted">{countOf(degrees, 'degree')}</span>{' '}
              <span>
                <span className="bar" style={{ width: `${(68 * people) / longest}%` }} /> {formatCount(people)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {opened && <WhoIsThere key={opened} person={person} degrees={opened} />}
      {distances.unreachable > 0 && (
        <p className="muted small">No path reaches {countOf(distances.unreachable, 'person', 'people')}.</p>
      )}
      <Link className="small" href="/browse?show=centres">
        Who is the most central of all?
      </Link>
    </>
  );
}

export function DistanceChart({ person }: { person: Node }): ReactNode {
  const query = useQuery(catalogueQuery<Distances>(`${nodeUrl(person.id)}/distances`));
  return (
    <QueryView query={query} waiting="Measuring the way to everyone…">
      {(distances) => <Histogram person={person} distances={distances} />}
    </QueryView>
  );
}
