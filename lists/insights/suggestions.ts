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

/** Titles near a list's favourites that are neither on it nor seen according to any list. */
export const suggestTitles = (
  { graph }: Catalogue,
  { items, marks, limit }: { items: Item[]; marks: Item[]; limit: number },
): Job<RankedTitle[]> =>
  rankSuggestions(new FilteredGraph(graph), {
    favourites: favouritesIn(items),
    excluded: new Set([...items, ...marks.filter(({ seen }) => seen)].map(({ key }) => key)),
    thisYear: new Date().getFullYear(),
    limit,
  });
