import type { FilteredGraph } from './filtered-graph.ts';
import { type CreditGroup, creditAt, neighbourAt, vertexOf } from './graph.ts';

/** A credit on one of some items, each of which stands for the title with its key. */
export interface ItemCredit<Item> extends CreditGroup {
  item: Item;
}

/** The other end of each of a vertex's credits, and what was done there. */
export const creditsOf = (view: FilteredGraph, vertex: number): [number, CreditGroup][] =>
  view.slotsOf(vertex).map((slot) => [neighbourAt(view.graph, slot), creditAt(view.graph, slot)]);

/** Everyone credited on some items, by vertex, with their credits in the items' order. */
export function creditsByPerson<Item extends { key: number }>(
  view: FilteredGraph,
  items: Item[],
): Map<number, ItemCredit<Item>[]> {
  const people = new Map<number, ItemCredit<Item>[]>();
  for (const item of items) {
    const title = vertexOf(view.graph, { type: 'title', key: item.key });
    for (const [person, credit] of title === undefined ? [] : creditsOf(view, title)) {
      const credits = people.get(person) ?? [];
      credits.push({ ...credit, item });
      people.set(person, credits);
    }
  }
  return people;
}

export const acts = ({ roles }: CreditGroup): boolean => roles.includes('actor') || roles.includes('actress');

export const directs = ({ roles }: CreditGroup): boolean => roles.includes('director');
