import { formatId, type NodeKey } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import type { TitleMatch } from '../../matching/choose-title.ts';
import { hydrate } from '../nodes/hydrate.ts';
import type { Title } from '../nodes/schemas.ts';

export const titleKey = (key: number): NodeKey => ({ type: 'title', key });

/** The keys of a match's title and of its candidates. */
export const keysIn = ({ key, candidates }: TitleMatch): number[] => (key === null ? candidates : [key, ...candidates]);

/** Reads titles that are known to be in this build, and gives each by its key. The commands have no graph to ask. */
export async function readTitles(marts: Marts, keys: number[]): Promise<(key: number) => Title> {
  const { nodes } = await hydrate(marts, [...new Set(keys)].map(titleKey));
  const byId = new Map(nodes.map((node) => [node.id, node as Title]));
  return (key) => byId.get(formatId('title', key)) as Title;
}
