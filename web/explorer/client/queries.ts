import { type QueryFunction, type QueryKey, useQuery } from '@tanstack/react-query';
import type { Meta } from '../../../api/meta/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { fetchJson, type JsonRequest, withQuery } from '../../shared/fetch-json.ts';
import { API, fetchSubgraph } from './requests.ts';

export interface CatalogueQuery<Reply> {
  queryKey: QueryKey;
  queryFn: QueryFunction<Reply>;
  staleTime: number;
  gcTime: number;
}

/** A reply stays fresh until `useNewBuild` says otherwise; one that nothing shows is soon let go. */
export const CATALOGUE_CACHING = { staleTime: 5 * 60_000, gcTime: 10_000 };

export function catalogueQuery<Reply>(path: string, query: JsonRequest['query'] = {}): CatalogueQuery<Reply> {
  const url = withQuery(path, query);
  return { queryKey: [url], queryFn: () => fetchJson<Reply>(url), ...CATALOGUE_CACHING };
}

export const metaQuery = catalogueQuery<Meta>(`${API}/meta`);

export const useMeta = (): Meta | undefined => useQuery(metaQuery).data;

/** Those of the ids that the catalogue holds; none until they have been read. */
export const useNodes = (ids: string[]): Node[] =>
  useQuery({ queryKey: ['nodes', ids], queryFn: () => fetchSubgraph(ids), ...CATALOGUE_CACHING }).data?.nodes ?? [];
