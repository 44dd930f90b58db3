import type { Neighbourhood } from '../../../api/neighbourhood/schemas.ts';
import type { Subgraph } from '../../../api/subgraph/schemas.ts';
import { fetchJson, type JsonRequest } from '../../shared/fetch-json.ts';
import { typeOfId } from '../nodes/describe.ts';

export const API = '/api/v1';

/** The status of a request whose cursor is from an earlier build. */
export const STALE_CURSOR = 409;

export const nodeUrl = (id: string): string => `${API}/${typeOfId(id) === 'title' ? 'titles' : 'people'}/${id}`;

export const fetchNeighbourhood = (id: string, request: JsonRequest): Promise<Neighbourhood> =>
  fetchJson(`${nodeUrl(id)}/neighbourhood`, request);

export const fetchSubgraph = async (ids: string[]): Promise<Subgraph> =>
  ids.length > 0 ? fetchJson(`${API}/subgraph`, { json: { ids } }) : { nodes: [], edges: [], missing: [] };
