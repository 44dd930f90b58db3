import { type ReactNode, useState } from 'react';
import { formatDay } from '../../../core/format.ts';
import type { ItemSort, ListItems, ListSummary } from '../../../lists/schemas.ts';
import { Review } from '../../shared/lists/review.tsx';
import { API } from '../client/requests.ts';
import { usePages } from '../client/use-pages.ts';
import { joinFacts, kindName, yearsOf } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { PagedRows } from '../rows/paged-rows.tsx';
import { listPath } from './list-part.ts';

const SORTS: Record<ItemSort, string> = { date: 'Latest first', rating: 'Best first', file: 'As in the file' };

export function ListTitles({ list, isNew }: { list: ListSummary; isNew: boolean }): ReactNode {
  const [sort, setSort] = useState<ItemSort>('date');
  const pages = usePages<ListItems>(listPath(list), { sort }, JSON.stringify(list), { keepPrevious: true });
  const rows = (pages.data ?? [])
    .flatMap(({ items }) => items)
    .map(({ node, date, exact }) => (
      <NodeRow
        key={node.id}
        node={node}
        note={joinFacts(yearsOf(node), kindName(node.kind), date && formatDay(date, 'medium'), !exact && 'not exact')}
      />
    ));
  return (
    <>
      {/* The list can be shown a moment before its import's report is, and the review must then open. */}
      <Review key={String(isNew)} api={API} list={list} isOpen={isNew} />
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
      <PagedRows pages={pages} rows={rows} label="Titles on the list" empty="No row matches a title." />
    </>
  );
}
