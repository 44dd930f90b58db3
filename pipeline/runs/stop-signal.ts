import { once } from 'node:events';

/** Fires on the first request to stop. Later ones are absorbed, because npm forwards the terminal's Ctrl-C as a second. */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort(new Error('Stopped.')));
  return controller.signal;
}

export async function untilStopped(signal: AbortSignal): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort');
}
