import { Route } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Suggestions } from '../../../api/similar/schemas.ts';
import type { ListSummary } from '../../../lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { summaryOf } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { useListPart } from './list-part.ts';
import { openSuggestions } from './open-list.ts';

function SuggestionList({ results }: Suggestions): ReactNode {
  if (results.length === 0) {
    return (
      <EmptyState heading="Nothing to suggest yet">
        <p>No unseen title shares a person with this list's favourites. Try a longer list, or a larger catalogue.</p>
      </EmptyState>
    );
  }
  return (
    <>
      <ul className="plain-list suggestions" aria-label="Unseen titles near your favourites">
        {results.map(({ node, reason }) => (
          <NodeRow
            key={node.id}
            node={node}
            note={
              <>
                {summaryOf(node)} <span className="suggestion-reason">{reason}</span>
              </>
            }
          />
        ))}
      </ul>
      <Button icon={Route} onClick={() => openSuggestions(results)}>
        Draw these with their reasons
      </Button>
    </>
  );
}

export function WatchNext({ list }: { list: ListSummary }): ReactNode {
  const query = useListPart<Suggestions>(list, 'suggestions');
  return <QueryView query={query}>{(suggestions) => <SuggestionList {...suggestions} />}</QueryView>;
}
