import { formatId, type NodeKey } from '../../core/ids.ts';
import { hydrate } from '../catalogue/hydrate.ts';
import { bestMatches, type Searched } from './best-matches.ts';
import { BY_ID, explain } from './explain.ts';
import { namesContaining } from './names-containing.ts';
import { pastedId } from './query/pasted-id.ts';
import type { SearchQuery, SearchResult } from './schemas.ts';
import type { Match } from './scoring/ranking.ts';

/** The node that matched, and then any person whom the evidence names. */
const keysOf = ({ name, evidence }: Match): NodeKey[] => [
  { type: name.type, key: name.id },
  ...('person' in evidence ? [{ type: 'person', key: evidence.person } as const] : []),
];

async function findMatches(marts: Searched, query: SearchQuery): Promise<Match[]> {
  if (query.match === 'best') return bestMatches(marts, query);
  return (await namesContaining(marts, query)).map((name) => ({ name, cost: 0, evidence: { by: 'name', words: [] } }));
}

export async function search(marts: Searched, query: SearchQuery): Promise<SearchResult[]> {
  const pasted = query.match === 'best' && pastedId(query.q);
  if (pasted) {
    const { nodes } = await hydrate(marts, [pasted]);
    return nodes.filter(({ type }) => type === (query.type ?? type)).map((node) => ({ ...node, ...BY_ID }));
  }

  const matches = await findMatches(marts, query);
  if (matches.length === 0) return [];
  const { nodes } = await hydrate(marts, matches.flatMap(keysOf));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  return matches.flatMap((match) => {
    const [node, person] = keysOf(match).map(({ type, key }) => byId.get(formatId(type, key)));
    return node ? [{ ...node, ...explain(match, person) }] : [];
  });
}
