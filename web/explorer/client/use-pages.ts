import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import type { Page } from '../../../api/http/schemas.ts';
import { fetchJson, hasStatus, isRefusal, type JsonRequest } from '../../shared/fetch-json.ts';
import { CATALOGUE_CACHING } from './queries.ts';
import { STALE_CURSOR } from './requests.ts';

export type Pages<Reply> = UseInfiniteQueryResult<Reply[]> & { readOn: () => Promise<void> };

/** A list that the API gives out page by page. After a new build, or `version`, it starts again from the first. */
export function usePages<Reply extends Page>(
  path: string,
  query: JsonRequest['query'],
  version?: string,
  { keepPrevious = false } = {},
): Pages<Reply> {
  const pages = useInfiniteQuery({
    queryKey: [path, query, version],
    queryFn: ({ pageParam }) => fetchJson<Reply>(path, { query: { ...query, cursor: pageParam } }),
    initialPageParam: '',
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
    ...CATALOGUE_CACHING,
  });
  async function readOn(): Promise<void> {
    const { error } = await pages.fetchNextPage({ cancelRefetch: false });
    if (hasStatus(error, STALE_CURSOR)) await pages.refetch();
  }
  // A new build may refuse the question, as when its fact has gone. The last build's rows are then no answer to it.
  const isRefused = pages.isRefetchError && isRefusal(pages.error);
  return { ...pages, data: isRefused ? undefined : pages.data, readOn } as Pages<Reply>;
}
