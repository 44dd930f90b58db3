import type { ReactNode } from 'react';
import { formatCount } from '../../../core/format.ts';
import { useMeta } from '../client/queries.ts';
import { NodePicker } from '../search/node-picker.tsx';
import { FactFacets, ListFacet, YearFacet } from './counted-facets.tsx';
import { Facet } from './facet.tsx';
import { holds, showOf, toggled, valuesOf } from './question.ts';
import { Range } from './range.tsx';
import { useQuestion } from './use-question.ts';

function AtLeast({ label, parameter, steps }: { label: string; parameter: string; steps: number[] }): ReactNode {
  const [question, ask] = useQuestion();
  const given = question[parameter];
  return (
    <label className="field">
      <span className="eyebrow">{label}</span>
      <select
        className="input"
        value={given ?? ''}
        onChange={({ target }) => ask({ ...question, [parameter]: target.value })}
      >
        <option value="">Any</option>
        {[...new Set([...steps.map(String), ...valuesOf(given)])].map((step) => (
          <option key={step} value={step}>
            {formatCount(Number(step))}+
          </option>
        ))}
      </select>
    </label>
  );
}

function RatingFilters(): ReactNode {
  return (
    useMeta()?.rated && (
      <div className="range">
        <AtLeast label="Rating" parameter="minRating" steps={[6, 7, 7.5, 8, 8.5]} />
        <AtLeast label="Votes" parameter="minVotes" steps={[100, 1000, 10_000, 100_000, 1_000_000]} />
      </div>
    )
  );
}

function TitleFilters(): ReactNode {
  const [question, ask] = useQuestion();
  const { people } = question;
  return (
    <>
      <ListFacet parameter="kinds" />
      <FactFacets types={['text', 'list', 'number']} />
      <ListFacet parameter="genres" />
      <RatingFilters />
      <YearFacet />
      <Facet legend="With" values={[]}>
        <NodePicker
          label="With a person"
          placeholder="Add a person…"
          only="person"
          onPick={({ id }) => holds(people, id) || ask({ ...question, people: toggled(people, id) })}
        />
      </Facet>
      <Facet legend="Minutes" values={[]}>
        <Range label="Minutes" ends={['runtimeFrom', 'runtimeTo']} />
      </Facet>
      <FactFacets types={['boolean', 'date']} />
    </>
  );
}

function PeopleFilters(): ReactNode {
  return (
    <>
      <ListFacet parameter="roles" />
      <Facet legend="Born" values={[]}>
        <Range label="Born" ends={['bornFrom', 'bornTo']} />
      </Facet>
      <FactFacets types={['text', 'list', 'number', 'boolean', 'date']} />
      <p className="browse-divider muted small">Rank them only on titles like these:</p>
      <ListFacet parameter="kinds" />
      <ListFacet parameter="genres" />
      <RatingFilters />
      <YearFacet />
    </>
  );
}

export function Filters(): ReactNode {
  const [question] = useQuestion();
  return <div className="browse-filters">{showOf(question) === 'titles' ? <TitleFilters /> : <PeopleFilters />}</div>;
}
