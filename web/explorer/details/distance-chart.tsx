import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Distances } from '../../../api/distances/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatCount } from '../../shared/format.ts';
import { ErrorState, LoadingState } from '../../shared/states.tsx';
import { catalogueQuery } from '../catalogue/queries.ts';
import { nodeUrl } from '../catalogue/requests.ts';

export function DistanceChart({ person }: { person: Node }): ReactNode {
  const { data, error, refetch } = useQuery(catalogueQuery<Distances>(`${nodeUrl(person.id)}/distances`));
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <LoadingState>Measuring the way to everyone…</LoadingState>;

  const bars = data.histogram.map((people, degrees) => ({ people, degrees })).slice(1);
  const longest = Math.max(...data.histogram);
  return (
    <>
      <p>
        On average, people are <b className="figure">{data.mean.toFixed(2)}</b> degrees from {person.name}.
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
      {data.unreachable > 0 && (
        <p className="muted small">No path reaches {countOf(data.unreachable, 'person', 'people')}.</p>
      )}
    </>
  );
}
