import { RequestError } from '../../shared/fetch-json.ts';
import { writeAddress } from '../saved/address.ts';
import { record } from '../scene/history.ts';
import { EMPTY_SCENE, type Scene } from '../scene/scene.ts';
import { currentScene, getExplorer, type Notice, setExplorer, setHistory } from '../store.ts';
import { attempt } from './attempt.ts';

export interface Arrival {
  scene: Scene;
  notice?: Notice;
}

let latestNavigation = 0;

function arrive({ scene, notice }: Arrival, entry: 'push' | 'replace'): void {
  const { history } = getExplorer();
  const selection = scene.subject.type === 'node' ? [scene.subject.id] : [];
  writeAddress(scene, entry);
  // The blank that the page starts with is nothing to undo to.
  setHistory(history.present === EMPTY_SCENE ? { ...history, present: scene } : record(history, scene), {
    selection,
    spotlight: [],
    notice: notice ?? null,
    shot: { type: 'fit', instant: true },
  });
}

/**
 * Replaces the scene with the one that `load` brings, unless a later navigation has begun by then.
 * `replace` is for when the browser is already at the scene's entry in its history.
 */
export function navigate(load: () => Promise<Arrival>, entry: 'push' | 'replace' = 'push'): Promise<void> {
  return attempt('Opening', async () => {
    const navigation = ++latestNavigation;
    try {
      const arrival = await load();
      if (navigation === latestNavigation) arrive(arrival, entry);
    } catch (error) {
      if (navigation !== latestNavigation) return;
      if (currentScene() === EMPTY_SCENE && entry === 'replace' && error instanceof Error) {
        return setExplorer({ failure: error });
      }
      // A damaged link gives way to the scene's own. One that could not be fetched stays, to be tried again.
      if (currentScene() !== EMPTY_SCENE && !(error instanceof RequestError)) writeAddress(currentScene(), 'replace');
      throw error;
    }
  });
}
