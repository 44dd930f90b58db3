import { formatId, type NodeKey } from '../../core/ids.ts';
import { knownNamesOf } from '../names/known-names.ts';
import { hydrate } from '../nodes/hydrate.ts';
import type { Node } from '../nodes/schemas.ts';
import { bestMatches, type Page, type Searched } from './best-matches.ts';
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

async function findPage(marts: Searched, query: SearchQuery): Promise<Page> {
  if (query.match === 'best') return bestMatches(marts, query);
  const names = await namesContaining(marts, query);
  return { matches: names.map((name) => ({ name, cost: 0, evidence: { by: 'name', words: [] } })), nodes: [] };
}

/** Gives the nodes of a page. Most are well known or came with their names, and only the others take a trip. */
async function nodesOf(marts: Searched, page: Page): Promise<(key: NodeKey) => Node | undefined> {
  const known = await knownNamesOf(marts);
  const read = new Map(page.nodes.map((node) => [node.id, node]));
  function nodeOf({ type, key }: NodeKey): Node | undefined {
    const id = formatId(type, key);
    return read.get(id) ?? known.nodes.get(id);
  }
  const missing = page.matches.flatMap(keysOf).filter((key) => !nodeOf(key));
  if (missing.length > 0) for (const node of (await hydrate(marts, missing)).nodes) read.set(node.id, node);
  return nodeOf;
}

export async function search(marts: Searched, query: SearchQuery): Promise<SearchResult[]> {
  const pasted = query.match === 'best' && pastedId(query.q);
  if (pasted) {
    const { nodes } = await hydrate(marts, [pasted]);
    return nodes.filter(({ type }) => type === (query.type ?? type)).map((node) => ({ ...node, ...BY_ID }));
  }

  const page = await findPage(marts, query);
  const nodeOf = await nodesOf(marts, page);
  return page.matches.flatMap((match) => {
    const [node, person] = keysOf(match).map(nodeOf);
    // V8 spreads a second object slowly.
    return node ? [Object.assign({}, node, explain(match, person))] : [];
  });
}
