import type { Column, Contract } from '../../sources/contract.ts';
import { BadFile } from '../bad-file.ts';
import { excerpt } from './tally.ts';

/** Where a file has each of its contract's columns. */
export interface Layout {
  /** Each column's field, or -1 when the file lacks it. */
  places: number[];
  /** How many fields each row must have. */
  width: number;
}

const fold = (heading: string): string => heading.normalize().trim().toLowerCase();

/** Every place where a column could be. Letter case and stray spaces count only when they tell two headings apart. */
export function placesOf({ field }: Pick<Column, 'field'>, headings: string[]): number[] {
  const where = (matches: (heading: string) => boolean): number[] =>
    headings.flatMap((heading, place) => (matches(heading) ? [place] : []));
  const exact = where((heading) => heading === field);
  return exact.length > 0 ? exact : where((heading) => fold(heading) === fold(field));
}

export const emptyFile = (source: string): BadFile => new BadFile(source, 'the file is empty, without even a header');

export function refuseWebPage(source: string, firstLine: string): void {
  if (!/^\s*<(!doctype|html|head|body|h1|\?xml)/i.test(firstLine)) return;
  throw new BadFile(source, `the file is a web page or an error page, not data: it starts "${excerpt(firstLine, 80)}"`);
}

/**
 * Finds the contract's columns among a file's headings, in any order and among any others. A kept file may be older
 * than a column, so it need only have the required ones.
 */
export function matchHeader(contract: Contract, headings: string[], isKept: boolean): Layout {
  const missing: string[] = [];
  const places = contract.columns.map((column) => {
    const [place = -1, twin] = placesOf(column, headings);
    if (twin !== undefined) throw new BadFile(contract.name, `the header has the column ${column.field} twice`);
    if (place < 0 && (column.required || !isKept)) missing.push(column.field);
    return place;
  });
  if (missing.length === 0) return { places, width: headings.length };
  const found = headings.join(', ');
  refuseWebPage(contract.name, found);
  const [noun, verb] = missing.length > 1 ? ['columns', 'are'] : ['column', 'is'];
  const cause = `the ${noun} ${missing.join(', ')} ${verb} missing or renamed: the header reads "${excerpt(found, 200)}"`;
  throw new BadFile(contract.name, cause);
}
