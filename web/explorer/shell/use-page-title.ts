import { useEffect } from 'react';
import { type Scene, subjectIds } from '../scene/scene.ts';
import { useScene } from '../store.ts';

export function sceneName({ subject, nodes }: Scene): string {
  if (subject.type === 'graph') return subject.name;
  return subjectIds(subject)
    .map((id) => nodes.get(id)?.node.name ?? id)
    .join(' to ');
}

export function usePageTitle(): void {
  const name = sceneName(useScene());
  useEffect(() => {
    document.title = name ? `${name} · MoviesGraph` : 'MoviesGraph';
  }, [name]);
}
