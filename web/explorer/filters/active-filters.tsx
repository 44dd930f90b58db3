import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, inWords } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { changeFilters } from '../actions/filter.ts';
import { kindName } from '../nodes/describe.ts';
import { type Filters, isFiltering, NO_FILTERS } from '../scene/filters.ts';
import { useExplorer, useView, wantedFilters } from '../store.ts';

function inBrief({ kinds, roles, genres, yearFrom, yearTo, minRating }: Filters): [keyof Filters, string | false][] {
  return [
    ['kinds', kinds.map(kindName).join(', ')],
    ['roles', roles.map(inWords).join(', ')],
    ['genres', genres.join(', ')],
    ['yearFrom', yearFrom !== null && `From ${yearFrom}`],
    ['yearTo', yearTo !== null && `Up to ${yearTo}`],
    ['minRating', minRating !== null && `★ ${minRating} and up`],
  ];
}

/** Filters outlast the scene that they were set in, so they are always in view. */
export function ActiveFilters(): ReactNode {
  const filters = useExplorer(wantedFilters);
  const { filteredOut } = useView();
  if (!isFiltering(filters)) return null;
  return (
    <div className="chips active-filters">
      {inBrief(filters).map(
        ([filter, words]) =>
          words && (
            <Button
              key={filter}
              className="chip"
              aria-label={`Remove filter: ${words}`}
              onClick={() => changeFilters((all) => ({ ...all, [filter]: NO_FILTERS[filter] }))}
            >
              {words} <X aria-hidden />
            </Button>
          ),
      )}
      {filteredOut > 0 && <span className="badge">{formatCount(filteredOut)} filtered out</span>}
    </div>
  );
}
