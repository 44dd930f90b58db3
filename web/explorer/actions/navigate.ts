import { RequestError } from '../../shared/fetch-json.ts';
import { leaveEntry, writeAddress } from '../saved/address.ts';
import { record } from '../scene/history.ts';
import { EMPTY_SCENE, type Scene } from '../scene/scene.ts';
import { currentScene, getExplorer, type Notice, setExplorer, setHistory } from '../store.ts';
import { attempt, cancelWork } from './attempt.ts';
import { completeScene } from './complete.ts';

export interface Arrival {
  scene: Scene;
  notice?: Notice;
  /** See `History`. */
  gesture?: symbol;
}

function arrive({ scene, notice, gesture }: Arrival, entry: 'push' | 'replace'): void {
  const { history } = getExplorer();
  const selection = scene.subject.type === 'node' ? [scene.subject.id] : [];
  writeAddress(scene, entry);
  // The blank that the page starts with is nothing to undo to.
  setHistory(history.present === EMPTY_SCENE ? { ...history, present: scene } : record(history, scene, gesture), {
    selection,
    spotlight: [],
    question: null,
    notice: notice ?? null,
    shot: { type: 'fit', instant: true },
  });
  // What was asked of the scene before, while this one loaded.
  cancelWork();
  completeScene();
}

/**
 * Replaces the scene with the one that `load` brings, and cancels whatever was under way.
 * `replace` is for when the browser is already at the scene's entry in its history.
 */
export function navigate(
  load: (signal: AbortSignal) => Promise<Arrival>,
  entry: 'push' | 'replace' = 'push',
): Promise<void> {
  cancelWork();
  return attempt('Opening', async (signal) => {
    let opening = true;
    if (entry === 'replace') leaveEntry(() => opening && !signal.aborted);
    try {
      const arrival = await load(signal);
      if (!signal.aborted) arrive(arrival, entry);
    } catch (error) {
      if (signal.aborted) return;
      const blank = currentScene() === EMPTY_SCENE;
      if (blank && entry === 'replace' && error instanceof Error) return setExplorer({ failure: error });
      // A damaged link gives way to the scene's own. One that could not be fetched stays, to be tried again.
      if (!blank && entry === 'replace' && !(error instanceof RequestError)) writeAddress(currentScene(), 'replace');
      throw error;
    } finally {
      opening = false;
    }
  });
}
