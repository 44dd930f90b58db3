import { fork } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { siblingScript } from '../../../core/sibling-script.ts';
import type { Database } from '../../../db/connections.ts';
import type { RunEvent, RunRequest, RunWithSteps } from '../run.ts';
import type { ExecuteRun } from './execute-run.ts';

export interface RunOrder {
  request: RunRequest;
  database: Database;
}

export type RunMessage = RunEvent | { type: 'ended'; run: RunWithSteps } | { type: 'error'; message: string };

const RUN_PROCESS = siblingScript('run-process', import.meta.url);

/** Runs in a process of its own, so that a server neither waits for a build's CPU nor keeps its memory. */
export const executeApart: ExecuteRun = async (request, { database, signal, onEvent }) => {
  signal.throwIfAborted();
  const child = fork(RUN_PROCESS, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  const stopListener = addAbortListener(signal, () => child.kill());
  let last: RunMessage | undefined;
  child.on('message', (message: RunMessage) => {
    last = message;
    if (message.type !== 'ended' && message.type !== 'error') onEvent(message);
  });
  // Over the channel, since anyone can read a command line. If it cannot be sent, the child has died, as is told below.
  child.send({ request, database: { urls: database.urls, folder: database.folder } } satisfies RunOrder, () => {});
  const [code, killedBy] = await once(child, 'close');
  stopListener[Symbol.dispose]();

  if (last?.type === 'ended') return last.run;
  signal.throwIfAborted();
  if (last?.type === 'error') throw new Error(last.message);
  throw new Error(`The ${request.action}'s process died (${killedBy ?? `exit ${code}`}); the next build takes it up.`);
};
