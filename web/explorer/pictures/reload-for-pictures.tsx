import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { metaQuery } from '../client/queries.ts';
import './pictures.css';

/** The hosts that a page may fetch pictures from are fixed when it loads: none, if the catalogue was not ready then. */
export function ReloadForPictures(): ReactNode {
  const { data, failureCount } = useQuery(metaQuery);
  const hosts = data?.facts.flatMap((fact) => fact.hosts);
  const [allowed, setAllowed] = useState<string[]>();
  if (!allowed && (hosts || failureCount > 0)) setAllowed(hosts ?? []);
  if (!allowed || !hosts?.some((host) => !allowed.includes(host))) return null;
  return (
    <p className="picture-reload" role="status">
      <b>The catalogue has new pictures.</b>{' '}
      <button type="button" className="text-button" onClick={() => location.reload()}>
        Reload to see them
      </button>
    </p>
  );
}
