import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ColumnReport, Dictionary, Sample } from '../../../console/dictionary/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';

export function useDictionary(): UseQueryResult<Dictionary> {
  return useQuery({
    queryKey: ['dictionary'],
    queryFn: ({ signal }) => fetchJson<Dictionary>('/api/dictionary', { signal }),
  });
}

export function useColumnReport(column: string | null): UseQueryResult<ColumnReport> {
  return useQuery({
    queryKey: ['dictionary', 'lineage', column],
    queryFn: column
      ? ({ signal }) => fetchJson<ColumnReport>('/api/dictionary/lineage', { query: { column }, signal })
      : skipToken,
  });
}

export function useSample(relation: string): UseQueryResult<Sample> {
  return useQuery({
    queryKey: ['dictionary', 'sample', relation],
    queryFn: ({ signal }) => fetchJson<Sample>('/api/dictionary/sample', { query: { relation }, signal }),
  });
}
