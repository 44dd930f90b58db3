import type { Scene } from './scene.ts';

export const MAX_UNDO_STEPS = 100;

export interface History {
  past: Scene[];
  present: Scene;
  future: Scene[];
}

export const record = (history: History, scene: Scene): History =>
  scene === history.present
    ? history
    : { past: [...history.past, history.present].slice(-MAX_UNDO_STEPS), present: scene, future: [] };

export function stepBack(history: History): History {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

export function stepForward(history: History): History {
  const [next, ...future] = history.future;
  return next ? { past: [...history.past, history.present], present: next, future } : history;
}

/** For facts that arrive late: they hold in every scene, and are no step of their own. */
export const amend = ({ past, present, future }: History, change: (scene: Scene) => Scene): History => ({
  past: past.map(change),
  present: change(present),
  future: future.map(change),
});
