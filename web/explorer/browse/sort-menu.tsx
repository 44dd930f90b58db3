import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { TitlePage } from '../../../api/browse/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { catalogueQuery, useMeta } from '../client/queries.ts';
import { API } from '../client/requests.ts';
import { isProse } from '../nodes/describe.ts';
import { type Question, showOf } from './question.ts';
import { useNames } from './use-names.ts';
import { useQuestion } from './use-question.ts';
import { sortName } from './wording.ts';

/** The votes that make a rating worth ranking by: 10,000 on all of IMDb, and fewer where no title has many. */
export function useEnoughVotes(): string | undefined {
  const most = useQuery(catalogueQuery<TitlePage>(`${API}/titles`, { limit: 1 })).data?.results[0]?.votes ?? 0;
  return most < 1000 ? undefined : String(10 ** Math.floor(Math.log10(most / 100)));
}

/** The orders that are offered for each type of fact. An address leaves out the default, which is descending. */
const ORDERS: Record<string, (string | undefined)[]> = {
  number: [undefined, 'asc'],
  date: [undefined, 'asc'],
  text: ['asc'],
  boolean: [undefined],
};

const keyOf = ({ sort = 'votes', order = 'desc' }: Question): string => `${sort} ${order}`;

/** `nodes` are the matches on show. */
export function SortMenu({ nodes }: { nodes: Node[] }): ReactNode {
  const [question, ask] = useQuestion();
  const { facts } = useNames(question);
  const rated = useMeta()?.rated;
  const enoughVotes = useEnoughVotes();

  const own: Question[] =
    showOf(question) === 'people'
      ? [{ sort: 'titles' }]
      : [
          ...(rated ? [{ sort: 'rating' }, { sort: 'rating', order: 'asc' }] : []),
          { sort: 'year' },
          { sort: 'year', order: 'asc' },
        ];
  const byFacts = facts
    .filter((fact) => !isProse(fact, nodes))
    .flatMap(({ name, type }) => ORDERS[type]?.map((order) => ({ sort: `fact.${name}`, order })) ?? []);
  const sorts = new Map([{}, ...own, ...byFacts, question].map((sort) => [keyOf(sort), sort]));

  function choose({ sort, order }: Question = {}): void {
    // Otherwise the best rated are those that five friends gave a ten. It shows as a filter, which can be lifted.
    const needsVotes = sort === 'rating' && question.sort !== 'rating' && !question.minVotes && !question.maxVotes;
    ask({ ...question, sort, order, ...(needsVotes && { minVotes: enoughVotes }) });
  }
  return (
    <select
      className="input"
      aria-label="Sort"
      value={keyOf(question)}
      onChange={({ target }) => choose(sorts.get(target.value))}
    >
      {[...sorts].map(([key, sort]) => (
        <option key={key} value={key}>
          {sortName(sort, facts)}
        </option>
      ))}
    </select>
  );
}
