import { addAbortListener, setMaxListeners } from 'node:events';
import pRetry, { AbortError, type RetryContext } from 'p-retry';
import type { Database } from '../../../db/connections.ts';
import { readPublishedBuild } from '../../../db/published-build.ts';
import { loadConfig } from '../../config.ts';
import type { StepResult } from '../../step.ts';
import { describeFailure, isLostConnection, messageOf, NothingToDo, RunEnded } from '../faults.ts';
import { sendNotices } from '../notices/send-notices.ts';
import { Journal } from '../record/journal.ts';
import { closeRun, recordConfigFile } from '../record/run-rows.ts';
import { createRedactor } from '../redact.ts';
import type { Run, RunEvent, RunRequest, RunWithSteps } from '../run.ts';
import { beginRun } from './begin-run.ts';
import { outcomeOf } from './outcome.ts';
import { type Plan, planRun } from './plan-run.ts';
import { acquireRunLock, listenForCancel } from './run-lock.ts';
import { runSteps } from './run-steps.ts';
import type { SessionLock } from './session-lock.ts';

/** How often one request starts afresh after losing the database. */
const MAX_STARTS = 3;

export interface RunContext {
  database: Database;
  signal: AbortSignal;
  onEvent(event: RunEvent): void;
}

/** Resolves with the run however it ended. */
export type ExecuteRun = (request: RunRequest, context: RunContext) => Promise<RunWithSteps>;

interface Tuning {
  plan?: typeof planRun;
  firstRetryMs?: number;
}

/** Fires, with a `RunEnded`, when the run is cancelled, loses the database, or its process is asked to stop. */
async function listenForStop(lock: SessionLock, { id, trigger }: Run, signal: AbortSignal): Promise<AbortSignal> {
  const stop = new AbortController();
  const stopAs = (state: RunEnded['state'], summary: string) => (): void => stop.abort(new RunEnded(state, summary));
  await listenForCancel(lock, id, stopAs('cancelled', 'It was cancelled from the console.'));
  addAbortListener(lock.lost, stopAs('interrupted', 'It lost the database.'));
  // A scheduled run that is stopped with its worker is left for the next worker to take up.
  const listener = addAbortListener(
    signal,
    stopAs(trigger === 'schedule' ? 'interrupted' : 'cancelled', 'It was stopped.'),
  );
  lock.client.once('end', () => listener[Symbol.dispose]());
  return stop.signal;
}

async function runHoldingLock(
  lock: SessionLock,
  request: RunRequest,
  { database, signal, onEvent }: RunContext,
  { plan: makePlan = planRun, firstRetryMs = 1000 }: Tuning,
): Promise<RunWithSteps> {
  const { client } = lock;
  const { run, origin } = await beginRun(client, request);
  const stopped = await listenForStop(lock, run, signal);
  const halt = new AbortController();
  // Each step at work listens to one of them, and Node warns at the eleventh.
  setMaxListeners(0, stopped, halt.signal);
  const stopListener = addAbortListener(stopped, () => halt.abort(stopped.reason));
  onEvent({ type: 'started', run });

  let plan: Plan | undefined;
  const urls = [...Object.values(database.urls), origin?.location ?? ''];
  let redact = createRedactor(urls);
  const journal = new Journal(client, run.id, (text) => redact(text), onEvent);
  const results = new Map<string, StepResult>();
  try {
    plan = await makePlan(database, request, origin);
    redact = createRedactor(urls, plan.secrets);
    run.configFile = plan.configFile;
    await recordConfigFile(client, run.id, run.configFile);
    journal.open(plan.steps);
    const config = run.configFile ?? 'the default config';
    if (origin) journal.log(null, 'info', `Building from ${origin.label}, with ${config}.`);
    await runSteps(plan.steps, { id: run.id, journal, halt, stopped, firstRetryMs, results });
  } catch (error) {
    halt.abort(new RunEnded('failed', messageOf(error)));
  }
  stopListener[Symbol.dispose]();
  const ending: RunEnded | undefined = halt.signal.reason;
  const isLogged = journal.steps.some(({ summary }) => summary === ending?.message);
  if (ending && !isLogged) journal.log(null, 'error', ending.message);
  await journal.close();

  const build = await readPublishedBuild(client);
  const outcome = ending
    ? { state: ending.state, summary: journal.clean(ending.message) }
    : outcomeOf(run, { ...plan, steps: journal.steps, results }, build);
  const ended: Run = { ...run, ...outcome, buildAfter: build?.id ?? null, finishedAt: new Date().toISOString() };
  await closeRun(client, ended);
  return { ...ended, steps: journal.steps };
}

/** Waits for its turn, and runs in this process. After a restart of the database, a build starts again. */
export async function executeRun(request: RunRequest, context: RunContext, tuning: Tuning = {}): Promise<RunWithSteps> {
  const { database, signal, onEvent } = context;
  const notify = (message: string): void => onEvent({ type: 'notice', message });

  async function start(): Promise<RunWithSteps> {
    const lock = await acquireRunLock(database, { signal, notify }).catch((error: Error) => {
      throw new AbortError(error);
    });
    return runHoldingLock(lock, request, context, tuning).finally(() => lock.client.end());
  }

  function shouldRetry({ error }: RetryContext): boolean {
    // A rollback is never repeated, since it may have happened.
    const again = !signal.aborted && isLostConnection(error) && request.action === 'build';
    if (again) notify('The connection to the database was lost; the build will be taken up again.');
    return again;
  }

  const run = await pRetry(start, { retries: MAX_STARTS - 1, minTimeout: 0, shouldRetry }).catch((error: unknown) => {
    signal.throwIfAborted();
    throw error instanceof NothingToDo
      ? error
      : new Error(describeFailure(`The ${request.action}`, error), { cause: error });
  });
  // A worker sends its own, so that a webhook that is down holds up no other schedule.
  if (request.trigger !== 'schedule') {
    // The run has reported a config that cannot be read, and its notice stays owed.
    const config = signal.aborted ? null : await loadConfig(request).catch(() => null);
    if (config) await sendNotices(database, config, signal).catch((error) => notify(messageOf(error)));
  }
  return run;
}
