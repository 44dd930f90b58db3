import { formatId } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import { hydrate } from '../catalogue/hydrate.ts';
import { bestMatches } from './best-matches.ts';
import { namesContaining } from './names-containing.ts';
import { pastedId } from './pasted-id.ts';
import type { SearchQuery, SearchResult, Why } from './schemas.ts';

const BY_ID: Why = { matchedName: null, matchedBy: 'id', matchedPerson: null, reason: 'Has this IMDb id' };

const byName = (matchedName: string | null): Why => ({
  matchedName,
  matchedBy: 'name',
  matchedPerson: null,
  reason: matchedName ? `Also known as ${matchedName}` : 'The name matches',
});

export async function search(marts: Marts, query: SearchQuery): Promise<SearchResult[]> {
  const pasted = query.match === 'best' && pastedId(query.q);
  if (pasted) {
    const { nodes } = await hydrate(marts, [pasted]);
    return nodes.filter(({ type }) => type === (query.type ?? type)).map((node) => ({ ...node, ...BY_ID }));
  }

  const names = await (query.match === 'best' ? bestMatches : namesContaining)(marts, query);
  if (names.length === 0) return [];
  const otherNames = new Map(
    names.filter(({ variant }) => variant !== 'primary').map(({ type, id, name }) => [formatId(type, id), name]),
  );
  const { nodes } = await hydrate(
    marts,
    names.map(({ type, id }) => ({ type, key: id })),
  );
  return nodes.map((node) => ({ ...node, ...byName(otherNames.get(node.id) ?? null) }));
}
