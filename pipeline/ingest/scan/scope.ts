import { IdSet } from '../../../core/id-set.ts';
import type { Config } from '../../config.ts';
import type { Column, Contract } from '../../sources/contract.ts';
import type { Layout } from './header.ts';
import { equalsAt, ID_PREFIXES, readId } from './rows/bytes.ts';
import type { Row } from './rows/row.ts';
import type { Tally } from './tally.ts';

export interface Ids {
  inScope: IdSet;
  /** Every id in the file that lists them, in scope or not. Only titles have it. */
  listed: IdSet | null;
}

export type Settings = Pick<Config, 'scope' | 'localTitles'>;

/** What decides which of one source's rows are loaded. */
export interface Scope {
  settings: Settings;
  /** The ids that its rows must name. */
  among: Ids | null;
  /** The ids that its rows give to other sources. The scan fills them in. */
  yielded: Ids | null;
}

export const isIdScope = ({ scope }: Column): boolean =>
  scope === 'titles' || scope === 'people' || scope === 'episodes';

export function createYielded({ columns }: Contract): Ids | null {
  const column = columns.find(({ yields }) => yields);
  return column ? { inScope: new IdSet(), listed: column.yields === 'titles' ? new IdSet() : null } : null;
}

/** The config's value for a column's scope. */
export function settingOf({ scope }: Column, settings: Settings): string[] | 'all' | boolean | undefined {
  const values: Partial<Record<string, string[] | 'all' | boolean>> = { ...settings.scope, ...settings.localTitles };
  return scope && values[scope];
}

export const prefixOf = ({ type }: Column): number => ID_PREFIXES[type === 'person_id' ? type : 'title_id'];

/** Reads a column's id from a row: -1 when it is absent or malformed. */
export function idReader(contract: Contract, layout: Layout, column: Column): (row: Row) => number {
  const place = layout.places[contract.columns.indexOf(column)] as number;
  const prefix = prefixOf(column);
  return (row) => (row.has(place) ? readId(row.bytes, row.start(place), row.end(place), prefix) : -1);
}

type RowTest = (row: Row) => boolean;

function holdsOneOf(place: number, values: string[]): RowTest {
  const words = values.map((value) => Buffer.from(value));
  return (row) => {
    for (const word of words) if (equalsAt(row.bytes, row.start(place), row.end(place), word)) return true;
    return false;
  };
}

/**
 * Tells the rows that are out of scope. A row too damaged to tell is not one of them: it goes on to be checked, and is
 * rejected with a reason rather than dropped in silence.
 */
export function outOfScopeTest(contract: Contract, layout: Layout, scope: Scope, tally: Tally): RowTest {
  const tests: RowTest[] = [];
  const localTests: RowTest[] = [];
  contract.columns.forEach((column, at) => {
    const place = layout.places[at] as number;
    const setting = settingOf(column, scope.settings);
    const { among, yielded } = scope;
    if (column.yields && yielded?.listed) tests.unshift(listing(idReader(contract, layout, column), yielded.listed));
    if (isIdScope(column) && among) tests.push(notAmong(idReader(contract, layout, column), among, tally));
    if (column.scope === 'adult' && !setting) {
      const isAdult = holdsOneOf(place, ['1', 'true', 'True', 'TRUE']);
      tests.push((row) => row.has(place) && isAdult(row));
    }
    if (!Array.isArray(setting)) return;
    const isWanted = holdsOneOf(place, setting);
    const isUnwanted: RowTest = (row) => row.has(place) && !isWanted(row) && !(column.required && row.isNull(place));
    (column.scope === 'regions' || column.scope === 'languages' ? localTests : tests).push(isUnwanted);
  });
  // A local title is wanted for its region or for its language.
  if (localTests.length > 0) tests.push((row) => localTests.every((isUnwanted) => isUnwanted(row)));
  return (row) => {
    for (const test of tests) if (test(row)) return true;
    return false;
  };
}

function listing(idOf: (row: Row) => number, listed: IdSet): RowTest {
  return (row) => {
    const id = idOf(row);
    if (id >= 0) listed.add(id);
    return false;
  };
}

function notAmong(idOf: (row: Row) => number, { inScope, listed }: Ids, tally: Tally): RowTest {
  return (row) => {
    const id = idOf(row);
    if (id < 0 || inScope.has(id)) return false;
    if (listed && !listed.has(id)) tally.unlisted++;
    return true;
  };
}
