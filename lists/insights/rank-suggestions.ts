import { type CreditGroup, compareFame, degreeOf, type Graph, keyOf, MISSING } from '../../api/graph/graph.ts';
import { type Item, sortItems } from '../items.ts';
import { creditsByPerson, creditsOf, directs, type ListCredit } from './credits.ts';

/** A person who joins a suggested title to a favourite. */
export interface Link {
  person: number;
  /** Their credit on the suggested title. */
  credit: CreditGroup;
  /** Their credit on the best of the favourites that they are in. */
  favourite: ListCredit;
  strength: number;
}

export interface RankedTitle {
  title: number;
  /** Strongest first. */
  links: [Link, ...Link[]];
  score: number;
}

const FAVOURITE_RATING = 8;
const LIKED_RATING = 6;
/** These two bound the work, however long the list is. */
const MAX_FAVOURITES = 2_000;
const MAX_PEOPLE = 300;
/** Each further title through the same person counts this much less, so that one career does not fill the page. */
const REPEAT_DISCOUNT = 0.6;

/** Those rated 8 or more. A list without any offers all that it does not dislike. */
function favouritesIn(items: Item[]): Item[] {
  const loved = items.filter(({ rating }) => (rating ?? 0) >= FAVOURITE_RATING);
  const chosen = loved.length > 0 ? loved : items.filter(({ rating }) => (rating ?? LIKED_RATING) >= LIKED_RATING);
  return sortItems(chosen, 'rating').slice(0, MAX_FAVOURITES);
}

/** A director or a lead says more about a title than its ninth-billed actor does. */
const prominence = (credit: CreditGroup): number =>
  directs(credit) ? 1.5 : 1 / Math.sqrt(Math.max(1, credit.billing));

/** Grows ever more slowly with the number of favourites, and is less for someone who is in everything. */
function affinity(graph: Graph, person: number, credits: ListCredit[]): number {
  const liking = ({ item }: ListCredit): number => (item.rating ?? FAVOURITE_RATING) - LIKED_RATING + 1;
  const total = credits.reduce((sum, credit) => sum + liking(credit) * prominence(credit), 0);
  return Math.sqrt(total / Math.log2(2 + degreeOf(graph, person)));
}

/** Well rated and well known. An unrated title counts as an ordinary one that few have heard of. */
function appeal(graph: Graph, title: number): number {
  const rating = graph.ratings[title] === MISSING ? LIKED_RATING : (graph.ratings[title] as number);
  return rating ** 3 * Math.log(10 + (graph.votes[title] as number));
}

function linksByTitle(graph: Graph, favourites: Item[]): Map<number, RankedTitle['links']> {
  const people = [...creditsByPerson(graph, favourites)]
    .map(([person, credits]) => ({
      person,
      favourite: credits[0] as ListCredit,
      pull: affinity(graph, person, credits),
    }))
    .sort((a, b) => b.pull - a.pull || compareFame(graph, a.person, b.person))
    .slice(0, MAX_PEOPLE);
  const titles = new Map<number, RankedTitle['links']>();
  for (const { person, favourite, pull } of people) {
    for (const [title, credit] of creditsOf(graph, person)) {
      const link = { person, credit, favourite, strength: pull * prominence(credit) };
      if (!titles.get(title)?.push(link)) titles.set(title, [link]);
    }
  }
  return titles;
}

/** Released titles that share people with a list's favourites, best first, apart from those with an excluded key. */
export function rankSuggestions(graph: Graph, items: Item[], excluded: Set<number>): RankedTitle[] {
  const thisYear = new Date().getFullYear();
  const byScore = (a: RankedTitle, b: RankedTitle): number => b.score - a.score || compareFame(graph, a.title, b.title);
  const ranked = [...linksByTitle(graph, favouritesIn(items))]
    .filter(([title]) => !excluded.has(keyOf(graph, title).key) && (graph.years[title] as number) <= thisYear)
    .map(([title, links]) => {
      links.sort((a, b) => b.strength - a.strength);
      return { title, links, score: appeal(graph, title) * links.reduce((sum, { strength }) => sum + strength, 0) };
    })
    .sort(byScore);

  const discounts = new Map<number, number>();
  for (const entry of ranked) {
    const discount = discounts.get(entry.links[0].person) ?? 1;
    discounts.set(entry.links[0].person, discount * REPEAT_DISCOUNT);
    entry.score *= discount;
  }
  return ranked.sort(byScore);
}
