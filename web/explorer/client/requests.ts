import type { Neighbourhood } from '../../../api/neighbourhood/schemas.ts';
import type { Paths } from '../../../api/paths/schemas.ts';
import type { SharedCredits } from '../../../api/shared-credits/schemas.ts';
import type { Degrees, Subgraph } from '../../../api/subgraph/schemas.ts';
import { fetchJson, type JsonRequest } from '../../shared/fetch-json.ts';
import { typeOfId } from '../nodes/describe.ts';
import { filtersOf, type NodesAndEdges, type Routes } from '../scene/scene.ts';
import type { Question } from '../store.ts';

export const API = '/api/v1';

/** The status of a request whose cursor is from an earlier build. */
export const STALE_CURSOR = 409;

/** The most that the API gives in a page, and the most paths that it lists. */
export const MAX_LIMIT = 200;

export const nodeUrl = (id: string): string => `${API}/${typeOfId(id) === 'title' ? 'titles' : 'people'}/${id}`;

export const fetchNeighbourhood = (id: string, request: JsonRequest): Promise<Neighbourhood> =>
  fetchJson(`${nodeUrl(id)}/neighbourhood`, request);

/** A person's collaborators, or a title's related titles. */
export const fetchCompany = (id: string, request: JsonRequest): Promise<SharedCredits> =>
  fetchJson(`${nodeUrl(id)}/${typeOfId(id) === 'title' ? 'related' : 'collaborators'}`, request);

export async function fetchPaths(
  question: Question,
  signal?: AbortSignal,
): Promise<NodesAndEdges & { routes: Routes }> {
  const { from, to, avoid } = question.subject;
  const query = { from, to, avoid, limit: MAX_LIMIT, ...filtersOf(question) };
  const { nodes, edges, ...routes } = await fetchJson<Paths>(`${API}/paths`, { query, signal });
  return { nodes, edges, routes };
}

export const fetchDegrees = (ids: string[], filters: JsonRequest['query']): Promise<Degrees> =>
  fetchJson(`${API}/degrees`, { query: filters, json: { ids }, onlyReads: true });

export const fetchSubgraph = async (ids: string[], signal?: AbortSignal): Promise<Subgraph> =>
  ids.length > 0
    ? fetchJson(`${API}/subgraph`, { json: { ids }, onlyReads: true, signal })
    : { nodes: [], edges: [], missing: [] };
