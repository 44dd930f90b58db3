import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { RelatedTitles as Related } from '../../../api/shared-credits/schemas.ts';
import type { Suggestions } from '../../../api/similar/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { catalogueQuery } from '../client/queries.ts';
import { API, nodeUrl } from '../client/requests.ts';
import { usePages } from '../client/use-pages.ts';
import { joinFacts, summaryOf } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { PagedRows } from '../rows/paged-rows.tsx';
import { Choice } from '../widgets/choice.tsx';

/** As many as `/similar` takes. */
const MOST_COMPARED = 50;
const NONE = 'No other title shares any of the same people.';

export function MoreLike({ ids }: { ids: string[] }): ReactNode {
  const query = useQuery(catalogueQuery<Suggestions>(`${API}/similar`, { ids: ids.slice(0, MOST_COMPARED) }));
  return (
    <QueryView query={query}>
      {({ results }) =>
        results.length === 0 ? (
          <p className="muted small">{NONE}</p>
        ) : (
          <ul className="plain-list long-notes">
            {results.map(({ node, reason, links }) => (
              <NodeRow
                key={node.id}
                node={node}
                note={`${summaryOf(node)}\n${reason}`}
                beside={links[0]?.favourite.id}
              />
            ))}
          </ul>
        )
      }
    </QueryView>
  );
}

function BySharedPeople({ id }: { id: string }): ReactNode {
  const pages = usePages<Related>(`${nodeUrl(id)}/related`, { limit: 20 });
  const rows = (pages.data ?? [])
    .flatMap(({ results }) => results)
    .map(({ node, shared }) => {
      const note = joinFacts(`${countOf(shared, 'person', 'people')} in common`, summaryOf(node));
      return <NodeRow key={node.id} node={node} note={note} beside={id} />;
    });
  return <PagedRows pages={pages} rows={rows} empty={NONE} />;
}

export function RelatedTitles({ id }: { id: string }): ReactNode {
  const [sort, setSort] = useState<'shared' | 'alike'>('shared');
  return (
    <>
      <Choice
        label="Sort"
        options={{ shared: 'People in common', alike: 'Most like this' }}
        value={sort}
        onChange={setSort}
      />
      {sort === 'shared' ? <BySharedPeople id={id} /> : <MoreLike ids={[id]} />}
    </>
  );
}
