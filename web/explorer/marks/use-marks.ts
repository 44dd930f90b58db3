import { useQuery } from '@tanstack/react-query';
import { isLoopback } from '../../../core/loopback.ts';
import type { Mark, Marks } from '../../../lists/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';
import { useMeta } from '../client/queries.ts';
import { API } from '../client/requests.ts';

export type MarksById = ReadonlyMap<string, Mark>;

const NO_MARKS: MarksById = new Map();

const marksQuery = {
  queryKey: ['marks'],
  queryFn: async (): Promise<MarksById> =>
    new Map((await fetchJson<Marks>(`${API}/marks`)).marks.map((mark) => [mark.id, mark])),
  // Lists are imported in another tab or at a terminal, so look again on coming back, but not for each new row.
  staleTime: Number.POSITIVE_INFINITY,
  refetchOnWindowFocus: 'always',
} as const;

/** The server would refuse a page that was opened under any other name, so such a page does not ask. */
export const useListsServed = (): boolean => Boolean(useMeta()?.lists) && isLoopback(location.hostname);

/** What the user's lists say of each title, by id. Marks stay out of the scene, and so out of links and files. */
export const useMarks = (): MarksById => useQuery({ ...marksQuery, enabled: useListsServed() }).data ?? NO_MARKS;
