// The process in which `executeApart` runs one request.
import { once } from 'node:events';
import { messageOf } from '../faults.ts';
import { stopSignal } from '../stop-signal.ts';
import type { RunMessage, RunOrder } from './execute-apart.ts';
import { executeRun } from './execute-run.ts';

const signal = stopSignal();
// Without its parent, nobody could see or stop the run. Dying as the parent did leaves it for the next to take up.
const die = (): boolean => process.kill(process.pid, 'SIGKILL');
if (process.connected) process.on('disconnect', die);
else die();

const send = (message: RunMessage): Promise<unknown> => new Promise((sent) => process.send?.(message, sent));

const [{ request, database }] = (await once(process, 'message')) as [RunOrder];
await executeRun(request, { database, signal, onEvent: send }).then(
  (run) => send({ type: 'ended', run }),
  (error) => send({ type: 'error', message: messageOf(error) }),
);
process.exit();
