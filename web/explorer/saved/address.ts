import type { Scene } from '../scene/scene.ts';
import { useExplorer } from '../store.ts';
import { linkTo } from './link.ts';

const PAGE_PATHS = ['/browse', '/play'] as const;
export type PagePath = (typeof PAGE_PATHS)[number];

/** The page at a path, if it is not the scene's. Such a page keeps its own address. */
export const pageAt = (path: string): PagePath | undefined =>
  PAGE_PATHS.find((page) => `${path}/`.startsWith(`${page}/`));

let written: Scene | undefined;

/** The first screen as it was loaded keeps the plain address `/`; every other scene is written out in full. */
export const untouchedHomes = new WeakSet<Scene>();

export function writeAddress(scene: Scene, entry: 'push' | 'replace'): void {
  written = scene;
  history[entry === 'push' ? 'pushState' : 'replaceState'](null, '', untouchedHomes.has(scene) ? '/' : linkTo(scene));
}

/** Opening something makes an entry in the browser's history; every edit after that rewrites the entry. */
export function keepAddressInStep(): void {
  useExplorer.subscribe(({ history: { present } }, before) => {
    if (pageAt(location.pathname)) return;
    if (present !== before.history.present && present !== written) writeAddress(present, 'replace');
  });
}
