import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { tagListeners } from '../../shared/fetch-json.ts';
import { metaQuery } from './queries.ts';

/** Notices a publish, by the tag on any reply or on coming back to the tab, and has every reply read again. */
export function useNewBuild(onNewBuild: () => void): void {
  const client = useQueryClient();
  const { data, refetch } = useQuery({ ...metaQuery, refetchOnWindowFocus: 'always' });
  const buildId = data?.buildId;
  const known = useRef(buildId);

  useEffect(() => {
    if (!buildId) return;
    if (known.current && known.current !== buildId) {
      void client.invalidateQueries();
      onNewBuild();
    }
    known.current = buildId;
    const check = (tag: string): void => void (tag.includes(`${buildId}-`) || refetch({ cancelRefetch: false }));
    tagListeners.add(check);
    return () => void tagListeners.delete(check);
  }, [buildId, client, refetch, onNewBuild]);
}
