import { mayPass } from '../../shared/fetch-json.ts';
import { getExplorer, notify, setExplorer, type Work } from '../store.ts';

const finish = (work: Work): void => setExplorer({ pending: getExplorer().pending.filter((other) => other !== work) });

/** If the work fails, the scene is left alone and a notice says why. */
async function track(work: Work, run: () => Promise<void>, again: () => void): Promise<void> {
  setExplorer({ pending: [...getExplorer().pending, work] });
  try {
    await run();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    // Work that was cancelled is no longer listed, and its failure is no news.
    if (!getExplorer().pending.includes(work)) return;
    const action = mayPass(error) ? { label: 'Try again', run: again } : undefined;
    notify({ message: error.message, important: true, action });
  } finally {
    finish(work);
  }
}

/** Runs what the user asked for, until it ends or is cancelled. It must change nothing once its signal is aborted. */
export function attempt(doing: string, run: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const work = { doing, cancel: () => controller.abort() };
  controller.signal.addEventListener('abort', () => finish(work));
  setExplorer({ notice: null });
  return track(
    work,
    () => run(controller.signal),
    () => attempt(doing, run),
  );
}

/** Runs what the scene needs to be true, whatever the user does meanwhile. */
export const followUp = (doing: string, run: () => Promise<void>): Promise<void> =>
  track({ doing }, run, () => followUp(doing, run));

export function cancelWork(): void {
  for (const { cancel } of getExplorer().pending) cancel?.();
}
