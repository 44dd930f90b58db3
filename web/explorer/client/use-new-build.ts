import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useMemo, useRef } from 'react';
import { tagListeners } from '../../shared/fetch-json.ts';
import { notify } from '../store.ts';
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
    const check = (tag: string): void => void (tag.includes(buildId) || refetch({ cancelRefetch: false }));
    tagListeners.add(check);
    return () => void tagListeners.delete(check);
  }, [buildId, client, refetch, onNewBuild]);

  // The hosts that a page may fetch pictures from are fixed when it loads.
  const hosts = useMemo(() => data?.facts.flatMap((fact) => fact.hosts), [data]);
  const allowed = useRef(hosts);
  useEffect(() => {
    allowed.current ??= hosts;
    if (!hosts?.some((host) => !allowed.current?.includes(host))) return;
    const action = { label: 'Reload', run: () => location.reload() };
    notify({ message: 'The new catalogue has pictures that need a reload.', action, important: true });
  }, [hosts]);
}
