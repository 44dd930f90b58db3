import type { Catalogue } from '../../api/catalogue/catalogue.ts';
import { creditsByPerson } from '../../api/graph/credits.ts';
import { FilteredGraph } from '../../api/graph/filtered-graph.ts';
import { compareFame, keyOf } from '../../api/graph/graph.ts';
import { titleKey } from '../../api/match/read-titles.ts';
import { hydrate } from '../../api/nodes/hydrate.ts';
import { type Item, sortItems } from '../items.ts';
import type { ListGraph } from '../schemas.ts';

/** A saga's whole cast is shared by its films. Past this many people a title, those who join the fewest are left out. */
const PEOPLE_PER_TITLE = 2;
const MIN_PEOPLE = 50;

/** A list's best titles, and the people who are credited on more than one of them. */
export async function listGraph(catalogue: Catalogue, items: Item[], limit: number): Promise<ListGraph> {
  const { graph } = catalogue;
  const shown = sortItems(items, 'rating').slice(0, limit);
  const people = [...creditsByPerson(new FilteredGraph(graph), shown)]
    .filter(([, credits]) => credits.length > 1)
    .sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareFame(graph, a, b))
    .slice(0, Math.max(MIN_PEOPLE, shown.length * PEOPLE_PER_TITLE))
    .map(([vertex, credits]) => ({ person: keyOf(graph, vertex), credits }));

  const drawn = await hydrate(
    catalogue,
    [...shown.map(({ key }) => titleKey(key)), ...people.map(({ person }) => person)],
    people.flatMap(({ person, credits }) =>
      credits.map(({ item, ...group }) => ({ title: item.key, person: person.key, group })),
    ),
  );
  return { ...drawn, omitted: items.length - shown.length };
}
