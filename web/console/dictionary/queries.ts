import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Catalogue, ColumnReport } from '../../../console/dictionary/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';

// People edit a model in another window and come back to look.
const FRESH = { staleTime: 0, refetchOnWindowFocus: true };

export function useCatalogue(): UseQueryResult<Catalogue> {
  return useQuery({
    ...FRESH,
    queryKey: ['catalogue'],
    queryFn: ({ signal }) => fetchJson<Catalogue>('/api/catalogue', { signal }),
  });
}

export function useColumnReport(column: string | null): UseQueryResult<ColumnReport> {
  return useQuery({
    ...FRESH,
    queryKey: ['catalogue', 'lineage', column],
    queryFn: column
      ? ({ signal }) => fetchJson<ColumnReport>('/api/catalogue/lineage', { query: { column }, signal })
      : skipToken,
  });
}
