import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Distances } from '../../../api/distances/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatCount } from '../../../core/format.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { catalogueQuery } from '../client/queries.ts';
import { nodeUrl } from '../client/requests.ts';

function Histogram({ person, distances }: { person: Node; distances: Distances }): ReactNode {
  const bars = distances.histogram.map((people, degrees) => ({ people, degrees })).slice(1);
  const longest = Math.max(...distances.histogram);
  return (
    <>
      <p>
        On average, people are <b className="figure">{distances.mean.toFixed(2)}</b> degrees from {person.name}.
      </p>
      <table className="distances">
        <caption className="visually-hidden">People at each degree</caption>
        <tbody>
          {bars.map(({ people, degrees }) => (
            <tr key={degrees}>
              <th scope="row">{countOf(degrees, 'degree')}</th>
              <td>
                <span className="bar" style={{ width: `${(72 * people) / longest}%` }} /> {formatCount(people)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {distances.unreachable > 0 && (
        <p className="muted small">No path reaches {countOf(distances.unreachable, 'person', 'people')}.</p>
      )}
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
