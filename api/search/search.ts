import type { NodeKey } from '../../core/ids.ts';
import { knownNamesOf } from '../names/known-names.ts';
import { readJson } from '../nodes/hydrate.ts';
import { type NodeTexts, readerOf } from '../nodes/read-rows.ts';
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
async function nodesOf(marts: Searched, page: Page): Promise<NodeTexts> {
  const sources = [(await knownNamesOf(marts)).nodes, ...page.nodes];
  const nodeOf: NodeTexts = (key) =>
    sources.reduce<string | undefined>((found, source) => found ?? source(key), undefined);
  const missing = page.matches.flatMap(keysOf).filter((key) => !nodeOf(key));
  if (missing.length > 0) sources.push((await readerOf(marts).read(missing, [])).node);
  return nodeOf;
}

const withFields = (node: string, fields: object): string => `${node.slice(0, -1)},${JSON.stringify(fields).slice(1)}`;

/** The JSON of each result. */
export async function searchAsJson(marts: Searched, query: SearchQuery): Promise<string[]> {
  const pasted = query.match === 'best' && pastedId(query.q);
  if (pasted) {
    const { nodes } = await readJson(marts, pasted.type === (query.type ?? pasted.type) ? [pasted] : [], []);
    return nodes.map((node) => withFields(node, BY_ID));
  }

  const page = await findPage(marts, query);
  const nodeOf = await nodesOf(marts, page);
  return page.matches.flatMap((match) => {
    const [node, person] = keysOf(match).map(nodeOf);
    return node ? [withFields(node, explain(match, person && JSON.parse(person)))] : [];
  });
}

export const search = async (marts: Searched, query: SearchQuery): Promise<SearchResult[]> =>
  JSON.parse(`[${await searchAsJson(marts, query)}]`);
