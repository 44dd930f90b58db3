import { setImmediate } from 'node:timers/promises';
import { type Choice, chooseTitle, MAX_CANDIDATES, type Namesake, type TitleMatch } from './choose-title.ts';
import { findLookalikes, loadLookalikes } from './lookalikes.ts';
import { readingsOf } from './readings.ts';
import { type Tables, titlesNamed } from './titles-named.ts';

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

async function chooseTitles(tables: Tables, rows: Wanted[]): Promise<Choice[]> {
  const readings = rows.map(({ name, year }) => readingsOf(name, year));
  const names = [...new Set(readings.flat().map(({ name }) => name))];
  const [found, index] = await Promise.all([titlesNamed(tables, names), loadLookalikes(tables)]);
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
 * Matches the rows of one file, and yields each with its match. It holds no more than a batch of them, so they do not
 * come in order: a weak match waits until the end, and is given up if another row has surely named its title.
 * `taken` holds the titles that the file names in other ways, as by id.
 */
export async function* matchEach<Row extends Wanted>(
  tables: Tables,
  rows: Row[],
  taken: Iterable<number> = [],
): AsyncGenerator<[Row, TitleMatch]> {
  const claimed = new Set(taken);
  const weak: [Row, TitleMatch][] = [];
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const batch = rows.slice(start, start + ROWS_AT_ONCE);
    for (const [at, { isWeak, ...match }] of (await chooseTitles(tables, batch)).entries()) {
      const pair: [Row, TitleMatch] = [batch[at] as Row, match];
      if (isWeak) weak.push(pair);
      else {
        if (match.key !== null) claimed.add(match.key);
        yield pair;
      }
    }
  }
  for (const [at, [row, match]] of weak.entries()) {
    if (at % ROWS_AT_ONCE === 0) await setImmediate();
    yield [row, claimed.has(match.key as number) ? giveUp(match) : match];
  }
}

/** The matches of a few rows, in their order. */
export async function matchTitles(tables: Tables, rows: Wanted[]): Promise<TitleMatch[]> {
  const matches: TitleMatch[] = [];
  const numbered = rows.map((row, at) => ({ ...row, at }));
  for await (const [{ at }, match] of matchEach(tables, numbered)) matches[at] = match;
  return matches;
}
