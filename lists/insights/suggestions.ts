import type { Catalogue } from '../../api/catalogue/catalogue.ts';
import { FilteredGraph } from '../../api/graph/filtered-graph.ts';
import type { Job } from '../../api/graph/job.ts';
import {
  FAVOURITE_RATING,
  type Favourite,
  LIKED_RATING,
  type RankedTitle,
  rankSuggestions,
} from '../../api/similar/rank-suggestions.ts';
import { type Item, sortItems } from '../items.ts';
import type { MatchedList } from '../match-list.ts';

/** Bounds the work, however long the list is. */
const MAX_FAVOURITES = 2_000;

const verdictOf = ({ rating, seen }: Item): string =>
  rating !== null ? `you rated ${rating}` : seen ? 'you have seen' : 'is on this list';

/** Those rated 8 or more. A list without any offers all that it does not dislike. */
function favouritesIn(items: Item[]): Favourite[] {
  const loved = items.filter(({ rating }) => (rating ?? 0) >= FAVOURITE_RATING);
  const chosen = loved.length > 0 ? loved : items.filter(({ rating }) => (rating ?? LIKED_RATING) >= LIKED_RATING);
  return sortItems(chosen, 'rating')
    .slice(0, MAX_FAVOURITES)
    .map((item) => ({ ...item, verdict: verdictOf(item) }));
}

interface Asked {
  items: Map<number, Item>;
  /** What all lists together say of each title, which is what its badge shows. */
  marks: Map<number, Item>;
  lists: MatchedList[];
  limit: number;
}

/** Titles near a list's favourites that are not on it, and that no list has seen or, in an unsettled row, may have. */
export function suggestTitles({ graph }: Catalogue, { items, marks, lists, limit }: Asked): Job<RankedTitle[]> {
  const seen = [...marks.values()].flatMap(({ key, seen }) => (seen ? [key] : []));
  return rankSuggestions(new FilteredGraph(graph), {
    favourites: favouritesIn([...items.values()].map((item) => marks.get(item.key) ?? item)),
    excluded: new Set([...items.keys(), ...seen, ...lists.flatMap(({ maybeSeen }) => [...maybeSeen])]),
    thisYear: new Date().getFullYear(),
    limit,
  });
}
