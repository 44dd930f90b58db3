import { type ReactNode, useState } from 'react';
import { countOf, formatDay } from '../../../core/format.ts';
import type { ItemSort, ListItems, ListSummary, UnmatchedRows } from '../../../lists/schemas.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { UnmatchedList } from '../../shared/unmatched-list.tsx';
import { usePages } from '../client/use-pages.ts';
import { listPath, useListPart } from '../marks/list-queries.ts';
import { joinFacts, kindName, yearsOf } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { PagedRows } from '../rows/paged-rows.tsx';

const SORTS: Record<ItemSort, string> = { date: 'Latest first', rating: 'Best first', file: 'As in the file' };

function Unmatched({ list }: { list: ListSummary }): ReactNode {
  const query = useListPart<UnmatchedRows>(list, 'unmatched');
  return (
    <details className="note warn small list-unmatched">
      <summary>{countOf(list.unmatched, 'unmatched row')}</summary>
      <QueryView query={query}>{({ rows, total }) => <UnmatchedList rows={rows} total={total} />}</QueryView>
    </details>
  );
}

export function ListTitles({ list }: { list: ListSummary }): ReactNode {
  const [sort, setSort] = useState<ItemSort>('date');
  const pages = usePages<ListItems>(listPath(list), { sort }, list.importedAt);
  const rows = (pages.data ?? [])
    .flatMap(({ items }) => items)
    .map(({ node, date }) => (
      <NodeRow
        key={node.id}
        node={node}
        note={joinFacts(yearsOf(node), kindName(node.kind), date && formatDay(date, 'medium'))}
      />
    ));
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
      <PagedRows pages={pages} rows={rows} label="Titles on the list" empty="No row matches a title." />
    </>
  );
}
