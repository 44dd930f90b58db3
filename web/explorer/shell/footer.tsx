import type { ReactNode } from 'react';
import { useMeta } from '../client/queries.ts';
import { useAttribution } from '../client/use-attribution.ts';
import { setExplorer } from '../store.ts';

export function Footer(): ReactNode {
  const isDemo = useMeta()?.source === 'demo';
  return (
    <footer className="footer">
      {isDemo && (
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
      <p>{useAttribution()}</p>
    </footer>
  );
}
