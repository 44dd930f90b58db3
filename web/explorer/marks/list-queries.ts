import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ListSummary, Lists } from '../../../lists/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';
import { API } from '../client/requests.ts';

export const listPath = ({ name }: ListSummary): string => `${API}/lists/${encodeURIComponent(name)}`;

export const useLists = (): UseQueryResult<Lists> =>
  useQuery({ queryKey: ['lists'], queryFn: () => fetchJson<Lists>(`${API}/lists`) });

export const useListPart = <Reply>(
  list: ListSummary,
  part: 'people' | 'suggestions' | 'unmatched',
): UseQueryResult<Reply> =>
  useQuery({
    queryKey: ['lists', list.name, list.importedAt, part],
    queryFn: () => fetchJson<Reply>(`${listPath(list)}/${part}`),
  });
