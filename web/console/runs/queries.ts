import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Overview, RunReport } from '../../../console/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';

const LIVE_MS = 500;
const IDLE_MS = 3000;

export const useOverview = (): UseQueryResult<Overview> =>
  useQuery({
    queryKey: ['runs'],
    queryFn: ({ signal }) => fetchJson<Overview>('/api/overview', { signal }),
    refetchInterval: ({ state }) => (state.data?.runs[0]?.state === 'running' ? 2 * LIVE_MS : IDLE_MS),
  });

export const useRun = (id: string | number): UseQueryResult<RunReport> =>
  useQuery({
    queryKey: ['runs', String(id)],
    queryFn: ({ signal }) => fetchJson<RunReport>(`/api/runs/${encodeURIComponent(id)}`, { signal }),
    refetchInterval: ({ state }) => state.data?.state === 'running' && LIVE_MS,
  });
