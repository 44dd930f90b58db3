import type { Scene } from './scene.ts';

export const MAX_UNDO_STEPS = 100;

export interface History {
  past: Scene[];
  present: Scene;
  future: Scene[];
  /** What made the present step, if it may go on changing it: one entry in a text box, say. */
  gesture?: symbol;
}

export function record(history: History, scene: Scene, gesture?: symbol): History {
  if (scene === history.present) return history;
  if (gesture && gesture === history.gesture) return { ...history, present: scene };
  return { past: [...history.past, history.present].slice(-MAX_UNDO_STEPS), present: scene, future: [], gesture };
}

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
export const amend = (history: History, change: (scene: Scene) => Scene): History => ({
  ...history,
  past: history.past.map(change),
  present: change(history.present),
  future: history.future.map(change),
});
