import { useEffect } from 'react';

/** Names the browser's tab, and so the entry in its history. */
export function useTitle(name: string): void {
  useEffect(() => {
    document.title = name ? `${name} · MoviesGraph` : 'MoviesGraph';
  }, [name]);
}
