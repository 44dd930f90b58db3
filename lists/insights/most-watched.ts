import { type Catalogue, readNodes } from '../../api/catalogue/catalogue.ts';
import { acts, creditsByPerson, directs, type ItemCredit } from '../../api/graph/credits.ts';
import { FilteredGraph } from '../../api/graph/filtered-graph.ts';
import { type CreditGroup, compareFame } from '../../api/graph/graph.ts';
import type { Item } from '../items.ts';
import type { MostWatched, WatchedPerson } from '../schemas.ts';

function meanRating(credits: ItemCredit<Item>[]): number | null {
  const ratings = credits.flatMap(({ item }) => item.rating ?? []);
  const sum = ratings.reduce((total, rating) => total + rating, 0);
  return ratings.length > 0 ? Math.round((sum / ratings.length) * 10) / 10 : null;
}

/** Who is in the most of a list's seen titles. Ties go to the better rated, then to the better known. */
export async function mostWatched(catalogue: Catalogue, items: Item[], limit: number): Promise<MostWatched> {
  const { graph } = catalogue;
  const seen = items.filter((item) => item.seen);
  const people = [...creditsByPerson(new FilteredGraph(graph), seen)];

  async function rank(hasRole: (credit: CreditGroup) => boolean): Promise<WatchedPerson[]> {
    const top = people
      .map(([vertex, credits]) => ({ vertex, credits: credits.filter(hasRole) }))
      .filter(({ credits }) => credits.length > 0)
      .map(({ vertex, credits }) => ({ vertex, seen: credits.length, meanRating: meanRating(credits) }))
      .sort(
        (a, b) =>
          b.seen - a.seen || (b.meanRating ?? 0) - (a.meanRating ?? 0) || compareFame(graph, a.vertex, b.vertex),
      )
      .slice(0, limit);
    const nodes = await readNodes(
      catalogue,
      top.map(({ vertex }) => vertex),
    );
    return top.map(({ vertex, ...counts }) => ({ node: nodes.person(vertex), ...counts }));
  }

  return { actors: await rank(acts), directors: await rank(directs) };
}
