import { addTo } from '../../core/groups.ts';
import { creditsByPerson, creditsOf, directs, type ItemCredit } from '../graph/credits.ts';
import type { FilteredGraph } from '../graph/filtered-graph.ts';
import { type CreditGroup, compareFame, degreeOf, type Graph, keyOf, MISSING, votesOf } from '../graph/graph.ts';
import { type Job, Pace } from '../graph/job.ts';
import { sortedSlice } from '../graph/sorted-slice.ts';

/** A title that the suggestions should be like. */
export interface Favourite {
  key: number;
  /** Its owner's, out of 10. */
  rating: number | null;
  /** What a reason says of it, such as "you rated 9". */
  verdict?: string;
}

export interface Wanted {
  /** Best first. */
  favourites: Favourite[];
  /** The keys of titles that must not be suggested. */
  excluded: Set<number>;
  /** Titles of a later year are not out yet. */
  thisYear: number;
  limit: number;
}

/** A person who joins a suggested title to a favourite. */
export interface Link {
  person: number;
  /** Their credit on the suggested title. */
  credit: CreditGroup;
  /** Their credit on the best of the favourites that they are in. */
  favourite: ItemCredit<Favourite>;
  strength: number;
}

export interface RankedTitle {
  title: number;
  /** Strongest first. */
  links: [Link, ...Link[]];
  score: number;
}

export const FAVOURITE_RATING = 8;
export const LIKED_RATING = 6;
/** Bounds the work, however many favourites there are. */
const MAX_PEOPLE = 300;
/** Each further title through the same person counts this much less, so that one career does not fill the page. */
const REPEAT_DISCOUNT = 0.6;

/** A director or a lead says more about a title than its ninth-billed actor does. */
const prominence = (credit: CreditGroup): number =>
  directs(credit) ? 1.5 : 1 / Math.sqrt(Math.max(1, credit.billing));

/** Grows ever more slowly with the number of favourites, and is less for someone who is in everything. */
function affinity(graph: Graph, person: number, credits: ItemCredit<Favourite>[]): number {
  const liking = ({ rating }: Favourite): number => (rating ?? FAVOURITE_RATING) - LIKED_RATING + 1;
  const total = credits.reduce((sum, credit) => sum + liking(credit.item) * prominence(credit), 0);
  return Math.sqrt(total / Math.log2(2 + degreeOf(graph, person)));
}

/** Well rated and well known. An unrated title counts as an ordinary one that few have heard of. */
function appeal(graph: Graph, title: number): number {
  const rating = graph.ratings[title] === MISSING ? LIKED_RATING : (graph.ratings[title] as number);
  return rating ** 3 * Math.log(10 + votesOf(graph, title));
}

function* linksByTitle(view: FilteredGraph, favourites: Favourite[]): Job<Map<number, RankedTitle['links']>> {
  const { graph } = view;
  const people = [...creditsByPerson(view, favourites)]
    .map(([person, credits]) => ({
      person,
      favourite: credits[0] as ItemCredit<Favourite>,
      pull: affinity(graph, person, credits),
    }))
    .sort((a, b) => b.pull - a.pull || compareFame(graph, a.person, b.person))
    .slice(0, MAX_PEOPLE);
  const pace = new Pace(graph);
  const titles = new Map<number, RankedTitle['links']>();
  for (const { person, favourite, pull } of people) {
    for (const [title, credit] of creditsOf(view, person)) {
      addTo(titles, title, { person, credit, favourite, strength: pull * prominence(credit) });
    }
    if (pace.after(person)) yield;
  }
  return titles;
}

/** Released titles that share people with the favourites, best first. */
export function* rankSuggestions(view: FilteredGraph, wanted: Wanted): Job<RankedTitle[]> {
  const { graph } = view;
  const pace = new Pace(graph);
  const best = (titles: RankedTitle[]): RankedTitle[] =>
    sortedSlice(titles, 0, wanted.limit, (a, b) => b.score - a.score || compareFame(graph, a.title, b.title));

  const byStrongestLink = new Map<number, RankedTitle[]>();
  for (const [title, links] of yield* linksByTitle(view, wanted.favourites)) {
    if (wanted.excluded.has(keyOf(graph, title).key) || (graph.years[title] as number) > wanted.thisYear) continue;
    const [{ person }] = links.sort((a, b) => b.strength - a.strength);
    const score = appeal(graph, title) * links.reduce((sum, { strength }) => sum + strength, 0);
    addTo(byStrongestLink, person, { title, links, score });
    if (pace.after(title)) yield;
  }
  const discounted = (entry: RankedTitle, place: number): RankedTitle => ({
    ...entry,
    score: entry.score * REPEAT_DISCOUNT ** place,
  });
  return best([...byStrongestLink.values()].flatMap((titles) => best(titles).map(discounted)));
}
