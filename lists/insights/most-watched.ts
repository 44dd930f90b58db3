import type { Catalogue } from '../../api/catalogue/catalogue.ts';
import { type CreditGroup, compareFame, keyOf } from '../../api/graph/graph.ts';
import type { Item } from '../items.ts';
import { loadNodes } from '../load-nodes.ts';
import type { MostWatched, WatchedPerson } from '../schemas.ts';
import { acts, creditsByPerson, directs, type ListCredit } from './credits.ts';

function meanRating(credits: ListCredit[]): number | null {
  const ratings = credits.flatMap(({ item }) => item.rating ?? []);
  const sum = ratings.reduce((total, rating) => total + rating, 0);
  return ratings.length > 0 ? Math.round((sum / ratings.length) * 10) / 10 : null;
}

/** Who is in the most of a list's seen titles. Ties go to the better rated, then to the better known. */
export async function mostWatched(catalogue: Catalogue, items: Item[], limit: number): Promise<MostWatched> {
  const { graph } = catalogue;
  const seen = items.filter((item) => item.seen);
  const people = [...creditsByPerson(graph, seen)];

  async function rank(hasRole: (credit: CreditGroup) => boolean): Promise<WatchedPerson[]> {
    const top = people
      .map(([vertex, credits]) => ({ vertex, credits: credits.filter(hasRole) }))
      .filter(({ credits }) => credits.length > 0)
      .map(({ vertex, credits }) => ({ vertex, seen: credits.length, meanRating: meanRating(credits) }))
      .sort(
        (a, b) =>
          b.seen - a.seen || (b.meanRating ?? 0) - (a.meanRating ?? 0) || compareFame(graph, a.vertex, b.vertex),
      )
      .slice(0, limit)
      .map(({ vertex, ...counts }) => ({ key: keyOf(graph, vertex).key, counts }));
    const nodes = await loadNodes(
      catalogue,
      [],
      top.map(({ key }) => key),
    );
    return top.map(({ key, counts }) => ({ node: nodes.person(key), ...counts }));
  }

  return { actors: await rank(acts), directors: await rank(directs) };
}
