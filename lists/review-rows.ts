import { keysIn, readTitles } from '../api/match/read-titles.ts';
import type { Title } from '../api/nodes/schemas.ts';
import { SearchQuery } from '../api/search/schemas.ts';
import { search } from '../api/search/search.ts';
import { inWords } from '../core/format.ts';
import type { Marts } from '../db/marts.ts';
import { MAX_CANDIDATES } from '../matching/choose-title.ts';
import { mayBeOfKind } from '../matching/kinds.ts';
import { mergeViewings, type Viewing } from './items.ts';
import type { MatchedList, SettledMatch } from './match-list.ts';
import type { ListRow, ReviewRow } from './schemas.ts';

/** A search costs far more than a match, so only the first rows of a report get one. */
const SEARCHED_ROWS = 50;

/** For a typo, which the matcher does not guess at. */
async function searchFor(marts: Marts, { name, year, kind }: ListRow): Promise<Title[]> {
  const query = SearchQuery.safeParse({ q: name, type: 'title', limit: MAX_CANDIDATES }).data;
  const found = (query ? await search(marts, query) : []).flatMap(
    ({ matchedName, matchedBy, matchedPerson, reason, ...node }) =>
      node.type === 'title' && matchedBy === 'name' ? [node] : [],
  );
  return found.filter(
    (title) => Math.abs((year ?? title.year ?? 0) - (title.year ?? 0)) <= 1 && mayBeOfKind(kind, title.kind),
  );
}

/** Each row with the latest date and rating among its rewatches. */
function mergeRewatches({ rows, matches }: MatchedList, places: number[]): ListRow[] {
  const viewings = new Map<number, Viewing>(places.map((place) => [place, rows[place] as ListRow]));
  matches.firsts.forEach((first, at) => {
    const earlier = first < at && viewings.get(first);
    if (earlier) viewings.set(first, mergeViewings(earlier, rows[at] as ListRow));
  });
  return [...viewings].map(([place, { rating, date, seen }]) => ({ ...(rows[place] as ListRow), rating, date, seen }));
}

/** The words that follow the row's name, and lead to its title or its candidates. */
function verdictOn({ kind }: ListRow, match: SettledMatch, candidates: Title[], outOfScope: string[]): string {
  if (match.key !== null) return match.isChosen ? 'is, by your choice,' : 'was taken for';
  if (match.isChosen) return candidates.length > 0 ? 'is, by your choice, none of' : 'is left unmatched by your choice';
  if (kind && outOfScope.includes(kind)) return `is out of scope (${inWords(kind)})`;
  if (match.status === 'doubtful') return candidates.length > 1 ? 'may be any of' : 'may be';
  return candidates.length > 0 ? 'matches no title, but may be' : 'matches no title';
}

/** Gives the rows at some places their title, or the titles that they may mean. */
export async function reviewRows(marts: Marts | null, list: MatchedList, places: number[]): Promise<ReviewRow[]> {
  const { outOfScope } = list.matches;
  const matches = places.map(list.matchAt);
  const titleOf = marts && (await readTitles(marts, matches.flatMap(keysIn)));
  const reviewed: ReviewRow[] = [];
  for (const [at, row] of mergeRewatches(list, places).entries()) {
    const match = matches[at] as SettledMatch;
    const isLost = match.status === 'none' && !row.id && !outOfScope.includes(row.kind ?? '');
    const similar = marts && isLost && at < SEARCHED_ROWS ? await searchFor(marts, row) : [];
    const namesakes = titleOf ? match.candidates.map(titleOf) : [];
    const others = similar.filter(({ id }) => !namesakes.some((title) => title.id === id));
    const candidates = [...namesakes, ...others].slice(0, MAX_CANDIDATES);
    reviewed.push({
      ...row,
      doubtful: match.status === 'doubtful',
      chosen: match.isChosen,
      verdict: verdictOn(row, match, candidates, outOfScope),
      node: titleOf && match.key !== null ? titleOf(match.key) : null,
      candidates,
    });
  }
  return reviewed;
}
