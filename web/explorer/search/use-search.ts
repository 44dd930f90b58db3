import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { SearchResult, SearchResults } from '../../../api/search/schemas.ts';
import { catalogueQuery } from '../client/queries.ts';
import { API } from '../client/requests.ts';

const LIMIT = 8;

export interface Search {
  /** For this text; or for the one before, until this one's arrive. */
  results: SearchResult[] | undefined;
  isCurrent: boolean;
  error: Error | null;
  /** This text's own results, however long they take. Empty if they cannot be had. */
  settled(): Promise<SearchResult[]>;
}

/** Replies are filed by their text, so a slow one can never overwrite a newer one. */
export function useSearch(text: string, type?: Node['type']): Search {
  const client = useQueryClient();
  const query = catalogueQuery<SearchResults>(`${API}/search`, { q: text, type, limit: LIMIT });
  const { data, error, isPlaceholderData } = useQuery({
    ...query,
    enabled: text !== '',
    // The last results stand in while this text is being typed or rubbed out, but not for the next search.
    placeholderData: (last, lastQuery) => (String(lastQuery?.meta?.text)[0] === text[0] ? last : undefined),
    meta: { text },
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
