import type { HeaderScore } from '../../../tables/table.ts';
import { excerpt, TableError } from '../../../tables/table-error.ts';
import type { Column, Contract } from '../../sources/contract.ts';

/** Where a file has each of its contract's columns. */
export interface Layout {
  /** Each column's field, or -1 when the file lacks it. */
  places: number[];
  /** How many fields the header and the contract account for. */
  width: number;
}

const fold = (heading: string): string => heading.normalize().replace(/\s+/g, ' ').trim().toLowerCase();

/** How a contract names a column that has no heading. */
export const unheadedField = (place: number): string => `column_${place + 1}`;

const placeNamedBy = ({ field }: Column): number => Number(/^column_([1-9]\d{0,3})$/.exec(field)?.[1] ?? 0) - 1;

/** Every place where a column could be. Letter case and stray spaces count only when they tell two headings apart. */
function placesOf({ field }: Column, headings: string[]): number[] {
  const where = (matches: (heading: string) => boolean): number[] =>
    headings.flatMap((heading, place) => (matches(heading) ? [place] : []));
  const exact = where((heading) => heading === field);
  return exact.length > 0 ? exact : where((heading) => fold(heading) === fold(field));
}

/** The header is the row that has the most of the contract's columns. */
export function headerScoreOf({ columns }: Contract): HeaderScore {
  const fields = new Set(columns.map(({ field }) => fold(field)));
  return (cells) => new Set(cells.map(fold).filter((heading) => fields.has(heading))).size;
}

/** Without a header, the columns are in the contract's order unless they name their places. */
export function layoutByPlace({ columns }: Contract): Layout {
  const places = columns.map((column, at) => (placeNamedBy(column) < 0 ? at : placeNamedBy(column)));
  return { places, width: Math.max(...places) + 1 };
}

/**
 * Finds the contract's columns among a file's headings, in any order and among any others. A kept file may be older
 * than a column, so it need only have the required ones.
 */
export function matchHeader(contract: Contract, headings: string[], isKept: boolean): Layout {
  const missing: string[] = [];
  const places = contract.columns.map((column) => {
    const [place = placeNamedBy(column), twin] = placesOf(column, headings);
    if (twin !== undefined) throw new TableError(`the header has the column ${column.field} twice`);
    if (place < 0 && (column.required || !isKept)) missing.push(column.field);
    return place;
  });
  if (missing.length === 0) return { places, width: Math.max(headings.length, ...places.map((place) => place + 1)) };
  const [noun, verb] = missing.length > 1 ? ['columns', 'are'] : ['column', 'is'];
  const found = excerpt(headings.join(', '), 200);
  throw new TableError(`the ${noun} ${missing.join(', ')} ${verb} missing or renamed: the header reads "${found}"`);
}
