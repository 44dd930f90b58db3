import { RequestError } from '../../shared/fetch-json.ts';
import { getExplorer, notify, setExplorer } from '../store.ts';

/** Runs work that the user waits for. If it fails the scene is left alone, and a notice says why. */
export async function attempt(doing: string, work: () => Promise<void>): Promise<void> {
  setExplorer({ pending: [...getExplorer().pending, doing] });
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    const mayPass = error instanceof RequestError && (error.status < 400 || error.status >= 429);
    const retry = { label: 'Try again', run: () => void attempt(doing, work) };
    notify({ message: error.message, important: true, action: mayPass ? retry : undefined });
  } finally {
    const { pending } = getExplorer();
    setExplorer({ pending: pending.toSpliced(pending.indexOf(doing), 1) });
  }
}
