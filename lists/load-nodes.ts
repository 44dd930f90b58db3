import { hydrate } from '../api/catalogue/hydrate.ts';
import type { Node, Person, Title } from '../api/nodes/schemas.ts';
import { formatId, type NodeKey } from '../core/ids.ts';
import type { Marts } from '../db/marts.ts';
import { inBatches } from '../matching/in-batches.ts';
import { titleKey } from './items.ts';

export interface LoadedNodes {
  title(key: number): Title;
  person(key: number): Person;
}

/** Reads nodes that are known to be in this build. */
export async function loadNodes(marts: Marts, titles: number[], people: number[] = []): Promise<LoadedNodes> {
  const keys = [...[...new Set(titles)].map(titleKey), ...people.map((key): NodeKey => ({ type: 'person', key }))];
  const nodes = await inBatches(keys, async (batch) => (await hydrate(marts, batch)).nodes);
  const byId = new Map<string, Node>(nodes.map((node) => [node.id, node]));
  return {
    title: (key) => byId.get(formatId('title', key)) as Title,
    person: (key) => byId.get(formatId('person', key)) as Person,
  };
}
