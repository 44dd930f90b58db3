import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { TitleFacets } from '../../../api/browse/schemas.ts';
import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import { inWords } from '../../../core/format.ts';
import { isRefusal } from '../../shared/fetch-json.ts';
import { catalogueQuery, useMeta } from '../client/queries.ts';
import { factInWords, isPhrase, kindName } from '../nodes/describe.ts';
import { Facet, type FacetValue } from './facet.tsx';
import { holds, listOf, type Question, requestOf, showOf, toggled, valuesOf, without } from './question.ts';
import { Range } from './range.tsx';
import { useNames } from './use-names.ts';
import { useQuestion } from './use-question.ts';

type Counted = { value: string | number | boolean; count?: number };

/** A facet is counted without its own filter, or choosing one genre would hide the rest. Equal requests are made once. */
function useFacets(question: Question, own: string[]): Partial<TitleFacets> {
  const asked = { ...without(question, [...own, 'sort', 'order']), limit: '1', facets: 'true' };
  const query = catalogueQuery<{ facets: Partial<TitleFacets> }>(requestOf(asked));
  const { data, error } = useQuery({ ...query, placeholderData: keepPreviousData });
  return data && !isRefusal(error) ? data.facets : {};
}

/** A chosen value stays on show, to be let go, even when nothing has it. */
function anyOf(
  question: Question,
  parameter: string,
  counted: Counted[],
  nameOf: (value: Counted['value']) => string,
): FacetValue[] {
  const chosen = question[parameter];
  const known = listOf(counted.map(({ value }) => String(value)));
  const unmatched = valuesOf(chosen).flatMap((value) => (holds(known, value) ? [] : { value, count: 0 }));
  return [...counted, ...unmatched].map(({ value, count }) => ({
    name: nameOf(value),
    count,
    isChosen: holds(chosen, String(value)),
    change: { [parameter]: toggled(chosen, String(value)) },
  }));
}

const LISTS = {
  kinds: { legend: 'Kind', nameOf: kindName },
  genres: { legend: 'Genre', nameOf: String },
  roles: { legend: 'Role', nameOf: inWords },
};

export function ListFacet({ parameter }: { parameter: keyof typeof LISTS }): ReactNode {
  const [question] = useQuestion();
  const { legend, nameOf } = LISTS[parameter];
  const facets = useFacets(question, showOf(question) === 'titles' ? [parameter] : []);
  const all = useMeta()?.[parameter].map((value) => ({ value }));
  const counted = showOf(question) === 'titles' && parameter !== 'roles' ? facets[parameter] : all;
  return <Facet legend={legend} values={anyOf(question, parameter, counted ?? [], (value) => nameOf(String(value)))} />;
}

export function YearFacet(): ReactNode {
  const [question] = useQuestion();
  const { decades = [] } = useFacets(question, showOf(question) === 'titles' ? ['yearFrom', 'yearTo'] : []);
  const values = decades.toReversed().map(({ value, count }) => {
    const [yearFrom, yearTo] = [String(value), String(value + 9)];
    const isChosen = question.yearFrom === yearFrom && question.yearTo === yearTo;
    return {
      name: `${value}s`,
      count,
      isChosen,
      change: isChosen ? { yearFrom: '', yearTo: '' } : { yearFrom, yearTo },
    };
  });
  return (
    <Facet legend="Year" values={values} few={8}>
      <Range label="Year" ends={['yearFrom', 'yearTo']} />
    </Facet>
  );
}

function FactFacet({ fact }: { fact: FactDeclaration }): ReactNode {
  const [question] = useQuestion();
  const parameter = `fact.${fact.name}`;
  const counted = useFacets(question, [parameter]).facts?.[fact.name] ?? [];
  const { label, type } = fact;
  // A plot summary is text too, but nothing to choose by. Days are too many, and so are most numbers.
  const isChoice =
    type === 'number' ? counted.length <= 20 : type !== 'date' && counted.every(({ value }) => isPhrase(value));
  const ordered = type === 'number' ? counted.toSorted((a, b) => Number(b.value) - Number(a.value)) : counted;
  return (
    <Facet
      legend={label}
      few={4}
      values={anyOf(question, parameter, isChoice ? ordered : [], (value) => factInWords(fact, value))}
    >
      {(type === 'number' || type === 'date') && (
        <Range label={label} ends={[`${parameter}.min`, `${parameter}.max`]} type={type} isFine />
      )}
    </Facet>
  );
}

export function FactFacets({ types }: { types: FactDeclaration['type'][] }): ReactNode {
  const { facts } = useNames(useQuestion()[0]);
  return facts.map((fact) => types.includes(fact.type) && <FactFacet key={fact.name} fact={fact} />);
}
