import { type CreditGroup, creditAt, firstSlot, type Graph, vertexOf } from '../../api/graph/graph.ts';
import type { Item } from '../items.ts';

export interface ListCredit extends CreditGroup {
  item: Item;
}

/** The other end of each of a vertex's credits, and what was done there. */
export function* creditsOf(graph: Graph, vertex: number): Generator<[number, CreditGroup]> {
  for (let slot = firstSlot(graph, vertex); slot < firstSlot(graph, vertex + 1); slot++) {
    yield [graph.neighbours[slot] as number, creditAt(graph, slot)];
  }
}

/** Everyone credited on some items, by vertex, with their credits in the items' order. */
export function creditsByPerson(graph: Graph, items: Item[]): Map<number, ListCredit[]> {
  const people = new Map<number, ListCredit[]>();
  for (const item of items) {
    const title = vertexOf(graph, { type: 'title', key: item.key });
    for (const [person, credit] of title === undefined ? [] : creditsOf(graph, title)) {
      const credits = people.get(person) ?? [];
      credits.push({ ...credit, item });
      people.set(person, credits);
    }
  }
  return people;
}

export const acts = ({ roles }: CreditGroup): boolean => roles.includes('actor') || roles.includes('actress');

export const directs = ({ roles }: CreditGroup): boolean => roles.includes('director');
