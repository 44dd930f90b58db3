import { type ReactNode, useEffect, useState } from 'react';
import type { Neighbourhood, Sort } from '../../../api/neighbourhood/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { useMeta } from '../client/queries.ts';
import { MAX_LIMIT, nodeUrl } from '../client/requests.ts';
import { usePages } from '../client/use-pages.ts';
import { creditOf, joinFacts, summaryOf } from '../nodes/describe.ts';
import { NodeRow } from '../rows/node-row.tsx';
import { PagedRows } from '../rows/paged-rows.tsx';
import { stepsIn } from '../rows/steps.ts';
import { Choice } from '../widgets/choice.tsx';
import { mentions, TextFilter } from '../widgets/text-filter.tsx';

const SORTS = {
  title: { billing: 'Billing', votes: 'Fame' },
  person: { votes: 'Fame', year: 'Year', billing: 'Billing' },
};

/** A person's filmography or a title's cast. */
export function Credits({ node }: { node: Node }): ReactNode {
  const [sort, setSort] = useState<Sort>(node.type === 'title' ? 'billing' : 'votes');
  const [typed, setTyped] = useState('');
  const byRating = useMeta()?.rated && node.type === 'person' && { rating: 'Rating' };
  const pages = usePages<Neighbourhood>(`${nodeUrl(node.id)}/neighbourhood`, { sort, limit: typed ? MAX_LIMIT : 40 });

  // Filtering only the pages read so far would miss credits.
  useEffect(() => {
    if (typed && pages.hasNextPage && !pages.isFetching && !pages.error) void pages.readOn();
  });

  const rows = (pages.data ?? []).flatMap(stepsIn).flatMap(({ node: other, edge }) => {
    const note = joinFacts(other.type === 'title' && summaryOf(other), creditOf(edge));
    const words = [other.name, note, edge.roles, other.type === 'title' ? other.genres : ''].join(' ');
    return mentions(words, typed) ? [<NodeRow key={other.id} node={other} note={note} beside={node.id} />] : [];
  });
  return (
    <>
      <TextFilter
        label={node.type === 'title' ? 'Filter by name or part' : 'Filter by name, part, year or genre'}
        value={typed}
        onChange={setTyped}
      />
      <Choice<Sort> label="Sort" options={{ ...SORTS[node.type], ...byRating }} value={sort} onChange={setSort} />
      <PagedRows pages={pages} rows={rows} empty={typed ? `No credit mentions “${typed}”.` : 'Nobody is credited.'} />
    </>
  );
}
