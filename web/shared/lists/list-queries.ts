import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ListSummary, Lists } from '../../../lists/schemas.ts';
import { fetchJson } from '../fetch-json.ts';
import { queryClient } from '../query-client.ts';

// The console and the explorer serve the same routes for lists. `api` is the path that each serves them under.

export const pathOfList = (api: string, { name }: ListSummary): string => `${api}/lists/${encodeURIComponent(name)}`;

export const useLists = (api: string): UseQueryResult<Lists> =>
  useQuery({ queryKey: ['lists'], queryFn: () => fetchJson<Lists>(`${api}/lists`) });

/** One list's change alters the marks, and so what the others suggest. Pages of a list are kept under their path. */
export const refreshLists = (): Promise<void> =>
  queryClient.invalidateQueries({
    predicate: ({ queryKey: [first] }) => /^(lists|marks)$|\/lists\//.test(String(first)),
  });
