import { keepPreviousData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import type { Page } from '../../../api/http/schemas.ts';
import { fetchJson, hasStatus, type JsonRequest } from '../../shared/fetch-json.ts';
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
  return { ...pages, readOn };
}
