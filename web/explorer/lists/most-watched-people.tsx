import { type ReactNode, useId } from 'react';
import { countOf } from '../../../core/format.ts';
import type { ListSummary, MostWatched, WatchedPerson } from '../../../lists/schemas.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { joinFacts } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { useListPart } from './list-part.ts';

function Ranking({ heading, people }: { heading: string; people: WatchedPerson[] }): ReactNode {
  const headingId = useId();
  const most = people[0]?.seen;
  if (!most) return null;
  return (
    <div>
      <h3 id={headingId} className="eyebrow">
        {heading}
      </h3>
      <ol className="plain-list" aria-labelledby={headingId}>
        {people.map(({ node, seen, meanRating }) => (
          <NodeRow
            key={node.id}
            node={node}
            note={
              <span className="watched-count">
                <span className="watched-bar" style={{ backgroundSize: `${(100 * seen) / most}%` }} />
                {joinFacts(countOf(seen, 'title'), meanRating !== null && `you average ${meanRating.toFixed(1)}`)}
              </span>
            }
          />
        ))}
      </ol>
    </div>
  );
}

function Rankings({ actors, directors }: MostWatched): ReactNode {
  if (actors.length + directors.length === 0) {
    return (
      <EmptyState heading="Nobody to count">
        <p>Only titles that you have seen count. Choose a diary, or a list of ratings.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <Ranking heading="Actors" people={actors} />
      <Ranking heading="Directors" people={directors} />
    </>
  );
}

export function MostWatchedPeople({ list }: { list: ListSummary }): ReactNode {
  return <QueryView query={useListPart<MostWatched>(list, 'people')}>{(people) => <Rankings {...people} />}</QueryView>;
}
