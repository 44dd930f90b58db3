import { addAbortListener } from 'node:events';
import type { Database } from '../../../db/connections.ts';
import { readPublishedBuild } from '../../../db/published-build.ts';
import type { StepResult } from '../../step.ts';
import { describeFailure, isLostConnection, messageOf, NothingToDo, RunEnded } from '../faults.ts';
import { listRuns } from '../record/history.ts';
import { Journal } from '../record/journal.ts';
import { closeRun, recordConfigFile } from '../record/run-rows.ts';
import { createRedactor } from '../redact.ts';
import type { Run, RunEvent, RunRequest, RunWithSteps } from '../run.ts';
import { beginRun } from './begin-run.ts';
import { outcomeOf } from './outcome.ts';
import { planRun } from './plan-run.ts';
import { acquireRunLock, type RunLock } from './run-lock.ts';
import { runWorkflow } from './workflow.ts';

/** How often one request starts afresh after losing the database. */
const MAX_STARTS = 3;

export interface RunContext {
  database: Database;
  signal: AbortSignal;
  onEvent(event: RunEvent): void;
}

/** Resolves with the run however it ended, or with null when its slot had been built already. */
export type ExecuteRun = (request: RunRequest, context: RunContext) => Promise<RunWithSteps | null>;

interface Tuning {
  plan?: typeof planRun;
  firstRetryMs?: number;
}

async function runHoldingLock(
  lock: RunLock,
  request: RunRequest,
  { database, signal, onEvent }: RunContext,
  { plan = planRun, firstRetryMs = 1000 }: Tuning,
): Promise<RunWithSteps | null> {
  const { client } = lock;
  const begun = await beginRun(client, request);
  if (!begun) return null;
  const { run, origin } = begun;
  onEvent({ type: 'started', run });

  const halt = new AbortController();
  // A scheduled run that is stopped with its worker leaves its slot open, for the next worker to build.
  const stopped = new RunEnded(request.slot ? 'interrupted' : 'cancelled', 'It was stopped.');
  const stopListener = addAbortListener(signal, () => halt.abort(stopped));
  addAbortListener(lock.lost, () => halt.abort(new RunEnded('interrupted', 'It lost the database.')));
  lock.onCancel(run.id, () => halt.abort(new RunEnded('cancelled', 'It was cancelled from the console.')));

  const redact = createRedactor([...Object.values(database.urls), origin?.location ?? '']);
  const journal = new Journal(client, run.id, redact, onEvent);
  const results = new Map<string, StepResult>();
  try {
    const { steps, configFile } = await plan(database, request, origin);
    run.configFile = configFile;
    await recordConfigFile(client, run.id, configFile);
    const earlierRunIds = (await listRuns(client)).map(({ id }) => id).filter((id) => id !== run.id);
    journal.open(steps);
    if (origin) journal.log(null, 'info', `Building from ${origin.label}, with ${configFile ?? 'the default config'}.`);
    halt.signal.throwIfAborted();
    await runWorkflow(database, { id: run.id, journal, halt, firstRetryMs, results }, steps, earlierRunIds);
  } catch (error) {
    halt.abort(new RunEnded('failed', messageOf(error)));
  }
  stopListener[Symbol.dispose]();
  const ending: RunEnded | undefined = halt.signal.reason;
  if (ending && !journal.steps.some(({ state }) => state === 'failed')) journal.log(null, 'error', ending.message);
  await journal.close();

  const build = await readPublishedBuild(client);
  const outcome = ending
    ? { state: ending.state, summary: journal.clean(ending.message) }
    : outcomeOf(run, { steps: journal.steps, results }, build);
  const ended: Run = { ...run, ...outcome, buildAfter: build?.id ?? null, finishedAt: new Date().toISOString() };
  await closeRun(client, ended);
  return { ...ended, steps: journal.steps };
}

/** Waits for its turn, and runs in this process. After a restart of the database, a build takes itself up. */
export async function executeRun(
  request: RunRequest,
  context: RunContext,
  tuning: Tuning = {},
): Promise<RunWithSteps | null> {
  const { database, signal, onEvent } = context;
  const notify = (message: string): void => onEvent({ type: 'notice', message });
  for (let start = 1; ; start++) {
    const lock = await acquireRunLock(database, { signal, notify });
    try {
      return await runHoldingLock(lock, request, context, tuning);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof NothingToDo) throw error;
      // A rollback is never repeated, since it may have happened.
      const again = isLostConnection(error) && request.action === 'build' && start < MAX_STARTS;
      if (!again) throw new Error(describeFailure(`The ${request.action}`, error), { cause: error });
      notify('The connection to the database was lost; the build will be taken up again.');
    } finally {
      await lock.client.end();
    }
  }
}
