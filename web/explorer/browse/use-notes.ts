import { useQuery } from '@tanstack/react-query';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { Degrees } from '../../../api/subgraph/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { CATALOGUE_CACHING } from '../client/queries.ts';
import { fetchDegrees } from '../client/requests.ts';
import { factInWords, isPhrase, joinFacts } from '../nodes/describe.ts';
import { creditFiltersOf, type Question, valuesOf } from './question.ts';
import { useNames } from './use-names.ts';
import { factNamed } from './wording.ts';

/** People are ranked on the titles that pass the filters, which may be few of all that they have. */
function useMatchingTitles(question: Question, nodes: Node[]): Degrees['degrees'] {
  const query = creditFiltersOf(question);
  const ids = nodes.flatMap(({ type, id }) => (type === 'person' ? id : []));
  const { data } = useQuery({
    queryKey: ['degrees', query, ids],
    queryFn: () => fetchDegrees(ids, query),
    enabled: ids.length > 0 && Object.keys(query).length > 0,
    ...CATALOGUE_CACHING,
  });
  return data?.degrees ?? {};
}

/** Says of each match what it was sorted or chosen by, where its card would not say so anyway. */
export function useNotes(question: Question, nodes: Node[]): (node: Node) => string {
  const { facts } = useNames(question);
  const asked = new Set([question.sort, ...Object.keys(question)].flatMap((name) => factNamed(name, facts) ?? []));
  const matching = useMatchingTitles(question, nodes);
  return (node) => {
    const titles = matching[node.id];
    const values = [...asked].map((fact) => {
      const value = node.facts[fact.name];
      const isNews = value !== undefined && valuesOf(question[`fact.${fact.name}`]).join() !== String(value);
      return isNews && isPhrase(value) && `${fact.label}: ${factInWords(fact, value)}`;
    });
    return joinFacts(titles && countOf(titles, 'matching title'), ...values);
  };
}
