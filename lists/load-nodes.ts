import { hydrate } from '../api/catalogue/hydrate.ts';
import type { Title } from '../api/nodes/schemas.ts';
import { formatId, type NodeKey } from '../core/ids.ts';
import type { Marts } from '../db/marts.ts';

export const titleKey = (key: number): NodeKey => ({ type: 'title', key });

/** Reads titles that are known to be in this build, without the graph, which the commands do not load. */
export async function loadNodes(marts: Marts, keys: number[]): Promise<{ title(key: number): Title }> {
  const { nodes } = await hydrate(marts, [...new Set(keys)].map(titleKey));
  const byId = new Map(nodes.map((node) => [node.id, node as Title]));
  return { title: (key) => byId.get(formatId('title', key)) as Title };
}
