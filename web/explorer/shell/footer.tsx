import type { ReactNode } from 'react';
import { useMeta } from '../client/queries.ts';
import { Attributions, imdbAttribution } from '../nodes/attribution.tsx';
import { ReloadForPictures } from '../pictures/reload-for-pictures.tsx';
import { setExplorer } from '../store.ts';

export function Footer(): ReactNode {
  const meta = useMeta();
  return (
    <footer className="footer">
      <ReloadForPictures />
      {meta?.source === 'demo' && (
        <p>
          <b>This is the demo catalogue.</b>{' '}
          <span className="wide-only">
            Load everything with <code>npm start -- --source imdb</code>.
          </span>{' '}
          <button type="button" className="text-button" onClick={() => setExplorer({ dialog: 'demo' })}>
            How to load all of IMDb
          </button>
        </p>
      )}
      {meta && <p>{imdbAttribution(meta)}</p>}
      <Attributions facts={meta?.facts ?? []} />
    </footer>
  );
}
