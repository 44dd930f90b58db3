import { setImmediate } from 'node:timers/promises';
import { parseId } from '../core/ids.ts';
import { KINDS } from '../core/imdb.ts';
import type { Marts } from '../db/marts.ts';
import { MAX_CANDIDATES, type TitleMatch } from '../matching/choose-title.ts';
import { findPresent, giveUp, matchEach, type Wanted } from '../matching/match-titles.ts';
import type { ListRow } from './schemas.ts';

/** A few milliseconds of work, after which a server's other requests get their turn. */
const ROWS_AT_ONCE = 5_000;

export async function visitRows(rows: ListRow[], visit: (row: ListRow, at: number) => void): Promise<void> {
  for (const [at, row] of rows.entries()) {
    if (at % ROWS_AT_ONCE === ROWS_AT_ONCE - 1) await setImmediate();
    visit(row, at);
  }
}

export const keyOf = (id: string | null): number | null => (id && parseId(id)?.key) || null;

const STATUSES = ['none', 'doubtful', 'matched'] as const;
const NUMBERS_A_ROW = 3 + MAX_CANDIDATES;

/** What the matcher says of each row of a list. It is packed, as objects took 150 MB more for a million rows. */
export class RowMatches {
  /** For each row, the first row that names its title in the same way. Only those first rows are matched. */
  readonly firsts: Int32Array;
  /** The kinds that some rows give, and of which the catalogue has no title. */
  outOfScope: string[] = [];
  readonly #numbers: Int32Array;

  constructor(rows: number) {
    this.firsts = new Int32Array(rows);
    this.#numbers = new Int32Array(rows * NUMBERS_A_ROW);
  }

  set(at: number, { status, key, exact, candidates }: TitleMatch): void {
    if (key === null && candidates.length === 0) return;
    this.#numbers.set([STATUSES.indexOf(status), key ?? 0, Number(exact), ...candidates], at * NUMBERS_A_ROW);
  }

  get(at: number): TitleMatch {
    const start = (this.firsts[at] as number) * NUMBERS_A_ROW;
    const numbers = this.#numbers;
    const candidates: number[] = [];
    for (let slot = start + 3; slot < start + NUMBERS_A_ROW && numbers[slot]; slot++)
      candidates.push(numbers[slot] as number);
    const status = STATUSES[numbers[start] as number] ?? 'none';
    return { status, key: numbers[start + 1] || null, exact: numbers[start + 2] === 1, candidates };
  }
}

/** Tells rows apart as `identityOf` does, but without a new text for each. */
async function findFirsts(rows: ListRow[], firsts: Int32Array): Promise<void> {
  const groups = new Map<string, Map<string | null, number>>();
  await visitRows(rows, ({ id, name, year, kind }, at) => {
    const group = id ? '' : `${year} ${kind}`;
    const known = groups.get(group) ?? new Map<string | null, number>();
    groups.set(group, known);
    firsts[at] = known.get(id ?? name) ?? at;
    if (firsts[at] === at) known.set(id ?? name, at);
  });
}

/** Films and series are in every catalogue, or at least in one that is large enough. */
const RARER_KINDS = KINDS.filter((kind) => !/movie|series/i.test(kind));

async function findOutOfScope(marts: Marts, rows: ListRow[]): Promise<string[]> {
  const given = new Set(rows.map(({ kind }) => kind));
  const kinds = RARER_KINDS.filter((kind) => given.has(kind));
  if (kinds.length === 0) return [];
  const sql = `select distinct kind from ${marts.table('titles')} where kind = any($1)`;
  const held = (await marts.query<{ kind: string }>(sql, [kinds])).map(({ kind }) => kind);
  return kinds.filter((kind) => !held.includes(kind));
}

/** Without a catalogue, nothing matches. */
export async function matchRows(marts: Marts | null, rows: ListRow[]): Promise<RowMatches> {
  const matches = new RowMatches(rows.length);
  await findFirsts(rows, matches.firsts);
  if (!marts) return matches;

  const keys: number[] = [];
  await visitRows(rows, ({ id }, at) => id && matches.firsts[at] === at && keys.push(keyOf(id) ?? 0));
  const present = await findPresent(marts, keys);
  const byName: number[] = [];
  await visitRows(rows, ({ id, name }, at) => {
    const key = keyOf(id);
    if (key !== null && present.has(key)) matches.set(at, { status: 'matched', key, exact: true, candidates: [] });
    else if (name && matches.firsts[at] === at) byName.push(at);
  });

  const wanted = byName.map((at) => rows[at] as ListRow & Wanted);
  for await (const [place, match] of matchEach(marts, wanted, present)) {
    // An id means that title and no other: an episode that is out of scope is not the film of the same name.
    matches.set(byName[place] as number, wanted[place]?.id ? { ...giveUp(match), status: 'none' } : match);
  }
  matches.outOfScope = await findOutOfScope(marts, rows);
  return matches;
}
