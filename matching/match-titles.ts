import { setImmediate } from 'node:timers/promises';
import { chooseTitle, type Decision, MAX_CANDIDATES, type Namesake, type TitleMatch } from './choose-title.ts';
import { findLookalikes, loadLookalikes } from './lookalikes.ts';
import { type Reading, readingsOf } from './readings.ts';
import { type Tables, titlesNamed, type Years } from './titles-named.ts';

/** What a row says of its title. */
export interface Wanted {
  name: string;
  year: number | null;
  /** One of `WANTED_KINDS`. */
  kind: string | null;
}

/** A few milliseconds of work on each side of a query, so that a server's other requests hardly wait. */
const ROWS_AT_ONCE = 250;
const KEYS_AT_ONCE = 2_000;

/** A series may have a film or two under its name, but hardly more that the catalogue lacks. */
const SEVERAL_EPISODES = 3;

/**
 * Titles of other years could only be candidates, and the lookalikes hold the well-known ones. At full size, leaving
 * them out took the titles sent for 1,000 names from 50,000 to a few thousand.
 */
function yearsByName(readings: Reading[]): Map<string, Years> {
  const spans = new Map<string, Years>();
  for (const { name, year, isSeries } of readings) {
    const span = spans.get(name);
    if (year === null || isSeries || span === null) spans.set(name, null);
    else spans.set(name, [Math.min(year - 1, span?.[0] ?? year), Math.max(year + 1, span?.[1] ?? year)]);
  }
  return spans;
}

async function chooseTitles(tables: Tables, rows: Wanted[]): Promise<Decision[]> {
  const readings = rows.map(({ name, year }) => readingsOf(name, year));
  const years = yearsByName(readings.flat());
  const names = [...years.keys()];
  const [found, index] = await Promise.all([titlesNamed(tables, names, [...years.values()]), loadLookalikes(tables)]);
  const named = new Map(names.map((name, at) => [name, found[at]]));
  return rows.map(({ kind }, at) => {
    const namesakes = (readings[at] ?? []).flatMap((reading, place): Namesake[] => [
      ...(named.get(reading.name) ?? []).map(
        (title): Namesake => ({ title, reading, place, likeness: 'same', needsYear: false }),
      ),
      ...findLookalikes(index, reading.name).map((lookalike) => ({ ...lookalike, reading, place })),
    ]);
    return chooseTitle(kind, namesakes);
  });
}

/** The match as it is once it has been refused: its title is only the first of the candidates. */
export function giveUp(match: TitleMatch): TitleMatch {
  if (match.key === null) return match;
  const candidates = [match.key, ...match.candidates].slice(0, MAX_CANDIDATES);
  return { status: 'doubtful', key: null, exact: false, candidates };
}

/** Those of some titles' keys that are in the catalogue. */
export async function findPresent(tables: Tables, keys: number[]): Promise<Set<number>> {
  // The subquery hides the keys from the planner, which then keeps one plan.
  const sql = `select id from ${tables.table('titles')} where id = any((select $1::bigint[])::bigint[])`;
  const present = new Set<number>();
  for (let start = 0; start < keys.length; start += KEYS_AT_ONCE) {
    const rows = await tables.query<{ id: number }>(sql, [keys.slice(start, start + KEYS_AT_ONCE)]);
    for (const { id } of rows) present.add(id);
  }
  return present;
}

/**
 * Matches the rows of one file, and yields the place of each with its match. They do not come in order, since two
 * sorts of row depend on the others, and wait until the end:
 *
 * - A weak match is given up if another row surely names its title. `taken` holds titles that are named in other ways.
 * - "Salt: Brine" is an episode of the series "Salt" if several rows are named like that.
 */
export async function* matchEach(
  tables: Tables,
  rows: Wanted[],
  taken: Iterable<number> = [],
): AsyncGenerator<[place: number, match: TitleMatch]> {
  const claimed = new Set(taken);
  const episodes = new Map<number, Set<string>>();
  const waiting: [number, Decision][] = [];
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const batch = rows.slice(start, start + ROWS_AT_ONCE);
    for (const [at, decision] of (await chooseTitles(tables, batch)).entries()) {
      const { match, isWeak, series } = decision;
      if (series) episodes.set(series, (episodes.get(series) ?? new Set<string>()).add(batch[at]?.name ?? ''));
      if (isWeak || series) waiting.push([start + at, decision]);
      else {
        if (match.key !== null) claimed.add(match.key);
        yield [start + at, match];
      }
    }
  }
  for (const [at, [place, { match, series }]] of waiting.entries()) {
    if (at % ROWS_AT_ONCE === ROWS_AT_ONCE - 1) await setImmediate();
    if (series && (episodes.get(series)?.size ?? 0) >= SEVERAL_EPISODES) {
      yield [place, { status: 'matched', key: series, exact: false, candidates: [] }];
    } else yield [place, claimed.has(match.key ?? 0) ? giveUp(match) : match];
  }
}

/** The matches of a few rows, in their order. */
export async function matchTitles(tables: Tables, rows: Wanted[]): Promise<TitleMatch[]> {
  const matches: TitleMatch[] = [];
  for await (const [place, match] of matchEach(tables, rows)) matches[place] = match;
  return matches;
}
