import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ListSummary } from '../../../lists/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';
import { pathOfList } from '../../shared/lists/list-queries.ts';
import { API } from '../client/requests.ts';

export const listPath = (list: ListSummary): string => pathOfList(API, list);

export const useListPart = <Reply>(list: ListSummary, part: 'people' | 'suggestions'): UseQueryResult<Reply> =>
  useQuery({
    queryKey: ['lists', list.name, list.importedAt, part],
    queryFn: () => fetchJson<Reply>(`${listPath(list)}/${part}`),
  });
