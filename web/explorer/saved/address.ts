import type { Scene } from '../scene/scene.ts';
import { useExplorer } from '../store.ts';
import { linkTo } from './link.ts';

const PAGE_PATHS = ['/browse', '/play'] as const;
export type PagePath = (typeof PAGE_PATHS)[number];

/** The page at a path, if it is not the scene's. Such a page keeps its own address. */
export const pageAt = (path: string): PagePath | undefined =>
  PAGE_PATHS.find((page) => `${path}/`.startsWith(`${page}/`));

/** The scene that the browser's present entry holds, if it is known to hold one. */
let written: Scene | undefined;
let isBeingOpened = (): boolean => false;

/** The first screen as it was loaded keeps the plain address `/`; every other scene is written out in full. */
export const untouchedHomes = new WeakSet<Scene>();

export function writeAddress(scene: Scene, entry: 'push' | 'replace'): void {
  written = scene;
  history[entry === 'push' ? 'pushState' : 'replaceState'](null, '', untouchedHomes.has(scene) ? '/' : linkTo(scene));
}

/** The browser has moved to another entry. While that is being opened, the scene on show must not overwrite it. */
export function leaveEntry(stillOpening: () => boolean): void {
  written = undefined;
  isBeingOpened = stillOpening;
}

/** An edit rewrites the browser's entry. A scene about something else, as after an undo, gets an entry of its own. */
export function keepAddressInStep(): () => void {
  return useExplorer.subscribe(({ history: { present } }, before) => {
    if (present === before.history.present || present === written) return;
    if (pageAt(location.pathname) || isBeingOpened()) return;
    writeAddress(present, present.subject === written?.subject ? 'replace' : 'push');
  });
}
