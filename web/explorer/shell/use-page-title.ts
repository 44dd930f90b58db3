import { useEffect } from 'react';
import { sceneName } from '../scene/scene.ts';
import { useScene } from '../store.ts';

export function usePageTitle(): void {
  const name = sceneName(useScene());
  useEffect(() => {
    document.title = name ? `${name} · MoviesGraph` : 'MoviesGraph';
  }, [name]);
}
