import type { Marts } from '../db/marts.ts';
import type { TitleMatch } from '../matching/choose-title.ts';
import { findPresent, giveUp } from '../matching/match-titles.ts';
import { chooserOf } from './choices.ts';
import { addItem, type Item } from './items.ts';
import { keyOf, type RowMatches, visitRows } from './match-rows.ts';
import { LAYOUTS } from './reading/layouts.ts';
import type { Choice, ListRow, ListSummary } from './schemas.ts';
import type { StoredList } from './stored-list.ts';

export interface SettledMatch extends TitleMatch {
  /** The user has said which title the row means, or that it means none of its candidates. */
  isChosen: boolean;
}

/** A list as one build sees it, once the user's choices are applied. */
export interface MatchedList extends StoredList {
  /** By key, in the order of their first rows. */
  items: Map<number, Item>;
  /** The places of the rows to look at, without their rewatches: those that match nothing, inexactly, or by choice. */
  places: Record<'unmatched' | 'inexact' | 'chosen', number[]>;
  /** The candidates of the rows that were seen, but are not settled. */
  maybeSeen: Set<number>;
  matches: RowMatches;
  matchAt(place: number): SettledMatch;
  /** Changes when the rows, the choices or the build do. */
  version: string;
}

/** Applying choices is quick beside matching, so settling a row does not match the list again. */
export async function applyChoices(
  marts: Marts | null,
  list: StoredList,
  matches: RowMatches,
  choices: Choice[],
): Promise<MatchedList> {
  const chosenFor = chooserOf(choices);
  const present =
    marts &&
    (await findPresent(
      marts,
      choices.flatMap(({ title }) => keyOf(title) ?? []),
    ));

  function matchAt(place: number): SettledMatch {
    const [match, chosen] = [matches.get(place), chosenFor(list.rows[place] as ListRow)];
    if (chosen === undefined) return Object.assign(match, { isChosen: false });
    const key = keyOf(chosen);
    const candidates = giveUp(match).candidates.filter((other) => other !== key);
    return key !== null && present?.has(key)
      ? { status: 'matched', key, exact: true, candidates, isChosen: true }
      : { status: 'none', key: null, exact: false, candidates, isChosen: true };
  }

  const items = new Map<number, Item>();
  const places: MatchedList['places'] = { unmatched: [], inexact: [], chosen: [] };
  const maybeSeen = new Set<number>();
  await visitRows(list.rows, ({ rating, date, seen }, at) => {
    const { key, exact, candidates, isChosen } = matchAt(at);
    if (key !== null) addItem(items, { key, exact, rating, date, seen });
    else if (seen && !isChosen) for (const candidate of candidates) maybeSeen.add(candidate);
    if (matches.firsts[at] !== at) return;
    if (key === null) places.unmatched.push(at);
    else if (isChosen || !exact) places[isChosen ? 'chosen' : 'inexact'].push(at);
  });
  const version = JSON.stringify([marts?.build.id, list.importedAt, choices.at(-1), choices.length]);
  return { ...list, items, places, maybeSeen, matches, matchAt, version };
}

export function summariseList({ name, layout, importedAt, rows, items, places }: MatchedList): ListSummary {
  let seen = 0;
  for (const item of items.values()) seen += Number(item.seen);
  return {
    name,
    layout,
    description: LAYOUTS[layout].label,
    importedAt,
    rows: rows.length,
    total: items.size,
    seen,
    unmatched: places.unmatched.length,
    inexact: places.inexact.length,
    chosen: places.chosen.length,
  };
}
