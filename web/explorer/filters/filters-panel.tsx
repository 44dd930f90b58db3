import type { ReactNode } from 'react';
import { inWords } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { changeFilters } from '../actions/filter.ts';
import { useMeta } from '../client/queries.ts';
import { kindName } from '../nodes/describe.ts';
import { type Filters, isFiltering, NO_FILTERS, withYear } from '../scene/filters.ts';
import { useExplorer, wantedFilters } from '../store.ts';
import { NumberField } from './number-field.tsx';
import './filters.css';

const YEARS = { min: 1000, max: 9999 };

const change = (part: Partial<Filters>, entry?: symbol): void => changeFilters((all) => ({ ...all, ...part }), entry);

interface AnyOfProps {
  legend: string;
  filter: 'kinds' | 'roles' | 'genres';
  nameOf?: (value: string) => string;
}

function AnyOf({ legend, filter, nameOf = String }: AnyOfProps): ReactNode {
  const chosen = useExplorer(wantedFilters)[filter];
  const values = [...new Set([...(useMeta()?.[filter] ?? []), ...chosen])];
  const toggle = (value: string): void =>
    change({ [filter]: values.filter((each) => chosen.includes(each) !== (each === value)) });
  return (
    <fieldset className="filter">
      <legend className="eyebrow">{legend}</legend>
      <div className="chips">
        {values.map((value) => (
          <Button key={value} className="chip" aria-pressed={chosen.includes(value)} onClick={() => toggle(value)}>
            {nameOf(value)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function FiltersPanel(): ReactNode {
  const filters = useExplorer(wantedFilters);
  const meta = useMeta();
  const { yearFrom, yearTo, minRating } = filters;
  return (
    <>
      <p className="muted small">They hide what fails them, and apply to expansions and paths.</p>
      <AnyOf legend="Kind" filter="kinds" nameOf={kindName} />
      <AnyOf legend="Role" filter="roles" nameOf={inWords} />
      <fieldset className="filter">
        <legend className="eyebrow">Years and rating</legend>
        <div className="filter-numbers">
          <NumberField
            label="From year"
            {...YEARS}
            hint={meta?.years?.from}
            value={yearFrom}
            onChange={(year, entry) => changeFilters((all) => withYear(all, 'yearFrom', year), entry)}
          />
          <NumberField
            label="To year"
            {...YEARS}
            hint={meta?.years?.to}
            value={yearTo}
            onChange={(year, entry) => changeFilters((all) => withYear(all, 'yearTo', year), entry)}
          />
          <NumberField
            label="Min. rating"
            min={0}
            max={10}
            step={0.1}
            hint={0}
            value={minRating}
            onChange={(rating, entry) => change({ minRating: rating || null }, entry)}
          />
        </div>
        {meta && !meta.rated && (
          <p className="muted small">This catalogue has no ratings, so any minimum hides every title.</p>
        )}
      </fieldset>
      <AnyOf legend="Genre" filter="genres" />
      <Button aria-disabled={!isFiltering(filters)} onClick={() => change(NO_FILTERS)}>
        Reset filters
      </Button>
    </>
  );
}
