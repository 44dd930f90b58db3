import type { ReactNode } from 'react';
import { useMeta } from '../catalogue/queries.ts';
import { setExplorer } from '../store.ts';

const longDate = (date: string): string =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export function useCredit(): string {
  const meta = useMeta();
  if (!meta) return '';
  const dated = meta.snapshotDate ? `Snapshot of ${longDate(meta.snapshotDate)}` : `Built on ${longDate(meta.builtAt)}`;
  return `${meta.attribution} ${dated}.`;
}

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
      <p>{useCredit()}</p>
    </footer>
  );
}
