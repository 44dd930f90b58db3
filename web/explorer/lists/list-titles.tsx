import { useInfiniteQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ItemSort, ListItems, ListSummary, UnmatchedRows } from '../../../api/lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { fetchJson } from '../../shared/fetch-json.ts';
import { countOf } from '../../shared/format.ts';
import { ErrorState, LoadingState } from '../../shared/states.tsx';
import { UnmatchedList } from '../../shared/unmatched-list.tsx';
import { joinFacts, kindName, yearsOf } from '../nodes/describe.ts';
import { NodeRow } from '../nodes/node-row.tsx';
import { listPath, useListPart } from './list-queries.ts';

const SORTS: Record<ItemSort, string> = { date: 'Latest first', rating: 'Best first', file: 'As in the file' };

const formatDay = (day: string): string =>
  new Date(day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

function Unmatched({ list }: { list: ListSummary }): ReactNode {
  const { data, error, refetch } = useListPart<UnmatchedRows>(list, 'unmatched');
  return (
    <details className="list-unmatched">
      <summary>{countOf(list.unmatched, 'unmatched row')}</summary>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {data && <UnmatchedList rows={data.rows} total={data.total} />}
    </details>
  );
}

export function ListTitles({ list }: { list: ListSummary }): ReactNode {
  const [sort, setSort] = useState<ItemSort>('date');
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['lists', list.name, list.importedAt, 'items', sort],
    queryFn: ({ pageParam }) => fetchJson<ListItems>(listPath(list), { query: { sort, cursor: pageParam } }),
    initialPageParam: null as string | null,
    getNextPageParam: ({ nextCursor }) => nextCursor,
  });
  const items = data?.pages.flatMap((page) => page.items);
  return (
    <>
      {list.unmatched > 0 && <Unmatched list={list} />}
      <select
        className="input"
        aria-label="Order"
        value={sort}
        onChange={({ target }) => setSort(target.value as ItemSort)}
      >
        {Object.entries(SORTS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      {items && (
        <ul className="plain-list" aria-label="Titles on the list">
          {items.map(({ node, date }) => (
            <NodeRow
              key={node.id}
              node={node}
              note={joinFacts(yearsOf(node), kindName(node.kind), date && formatDay(date))}
            />
          ))}
        </ul>
      )}
      {error ? <ErrorState error={error} onRetry={refetch} /> : !items && <LoadingState />}
      {hasNextPage && !error && <Button onClick={() => fetchNextPage({ cancelRefetch: false })}>Show more</Button>}
    </>
  );
}
