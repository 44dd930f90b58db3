import { parseId } from '../core/ids.ts';
import type { Marts } from '../db/marts.ts';
import { matchEach, type Wanted } from '../matching/match-titles.ts';
import { type Item, mergeViewings } from './items.ts';
import type { ListRow } from './schemas.ts';

type Choice = { key: number | null; doubtful: boolean; candidates: number[] };

export type Unmatched = ListRow & Omit<Choice, 'key'>;

/** A list as one build sees it. Both parts hold each title once. */
export interface Match {
  items: Item[];
  unmatched: Unmatched[];
}

/** Bounds the memory of a very long list's lookups, and how long each holds up a server's other requests. */
const ROWS_AT_ONCE = 20_000;

const NOTHING: Choice = { key: null, doubtful: false, candidates: [] };

const keyIn = ({ id }: ListRow): number | null => (id ? (parseId(id)?.key ?? null) : null);

/** Equal for a title's rewatches. */
const identityOf = ({ id, name, year }: ListRow): string => id ?? `${year} ${name}`;

async function chooseTitles(marts: Marts, rows: ListRow[]): Promise<Map<string, Choice>> {
  const distinct = [...new Map(rows.map((row) => [identityOf(row), row])).values()];
  const present = await marts.query<{ id: number }>(`select id from ${marts.table('titles')} where id = any($1)`, [
    distinct.flatMap((row) => keyIn(row) ?? []),
  ]);
  const known = new Set(present.map(({ id }) => id));
  const choices = new Map<string, Choice>();
  const byName: (ListRow & Wanted)[] = [];
  for (const row of distinct) {
    const key = keyIn(row);
    if (key !== null && known.has(key)) choices.set(identityOf(row), { ...NOTHING, key });
    else if (row.name) byName.push({ ...row, name: row.name, kind: null });
  }
  for await (const [row, { key, status, candidates }] of matchEach(marts, byName, known)) {
    // An id means that title and no other: an episode that is out of scope is not the film of the same name.
    choices.set(
      identityOf(row),
      row.id ? { ...NOTHING, candidates } : { key, doubtful: status === 'doubtful', candidates },
    );
  }
  return choices;
}

/** Without a catalogue, nothing matches. */
export async function matchList(marts: Marts | null, rows: ListRow[]): Promise<Match> {
  const found: Item[] = [];
  const unmatched: Unmatched[] = [];
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const part = rows.slice(start, start + ROWS_AT_ONCE);
    const choices = marts && (await chooseTitles(marts, part));
    for (const row of part) {
      const { key, doubtful, candidates } = choices?.get(identityOf(row)) ?? NOTHING;
      if (key === null) unmatched.push({ doubtful, candidates, ...row });
      else found.push({ key, rating: row.rating, date: row.date, seen: row.seen });
    }
  }
  return { items: mergeViewings(found, ({ key }) => key), unmatched: mergeViewings(unmatched, identityOf) };
}
