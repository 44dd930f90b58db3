import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import type { SearchResult, SearchResults } from '../../../api/search/schemas.ts';
import { type CatalogueQuery, catalogueQuery } from '../client/queries.ts';
import { API } from '../client/requests.ts';

const LIMIT = 8;

const searchQuery = (q: string): CatalogueQuery<SearchResults> => catalogueQuery(`${API}/search`, { q, limit: LIMIT });

export interface Search {
  /** For this text; or for the one before, until this one's arrive. */
  results: SearchResult[] | undefined;
  isCurrent: boolean;
  error: Error | null;
  /** This text's own results, however long they take. Empty if they cannot be had. */
  settled(): Promise<SearchResult[]>;
}

/** Replies are filed by their text, so a slow one can never overwrite a newer one. */
export function useSearch(text: string): Search {
  const client = useQueryClient();
  const query = searchQuery(text);
  const { data, error, isPlaceholderData } = useQuery({
    ...query,
    enabled: text !== '',
    placeholderData: keepPreviousData,
  });
  return {
    results: text === '' ? undefined : data?.results,
    isCurrent: !isPlaceholderData,
    error,
    settled: () =>
      client.fetchQuery(query).then(
        ({ results }) => results,
        () => [],
      ),
  };
}
