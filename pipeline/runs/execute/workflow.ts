import { setTimeout as sleep } from 'node:timers/promises';
import { DBOS } from '@dbos-inc/dbos-sdk';
import { createPool, type Database, urlAs } from '../../../db/connections.ts';
import type { Step } from '../../step.ts';
import { untilStopped } from '../stop-signal.ts';
import { type LiveRun, MAX_ATTEMPTS, StepAttempts, TryAgain } from './step-attempts.ts';
import { failOnRecording, workflowLogger } from './workflow-logger.ts';

/** Change it with the workflow's shape. */
const WORKFLOW_VERSION = '1';
/** How long a halted run waits for DBOS, which retries for ever when the database is down or full. */
const HALT_GRACE_MS = 1000;
const RETRIES = {
  retriesAllowed: true,
  maxAttempts: MAX_ATTEMPTS,
  intervalSeconds: 0,
  shouldRetry: (error: unknown): boolean => error instanceof TryAgain,
};

interface Execution {
  run: LiveRun;
  steps: Step[];
  attempts: Promise<boolean>[];
}

/** Steps are functions, which a workflow's arguments cannot hold. The run lock leaves at most one execution here. */
let present: Execution | undefined;

const workflowIdOf = (runId: number): string => `run-${runId}`;

/** Calls `runStep` for every step at once, parents first, so that their order never depends on which ends first. */
function startSteps({ run, steps, attempts }: Execution): Promise<boolean>[] {
  const stepsByName = new Map(steps.map((step) => [step.name, step]));
  const started = new Map<string, Promise<boolean>>();

  function start(name: string): Promise<boolean> {
    const step = stepsByName.get(name);
    if (!step) throw new Error(`A step waits for ${name}, which is not in the run.`);
    const outcome = started.get(name) ?? runAfter(Promise.all(step.after.map(start)), step);
    started.set(name, outcome);
    return outcome;
  }

  function runAfter(parents: Promise<boolean[]>, step: Step): Promise<boolean> {
    const stepAttempts = new StepAttempts(step, run);
    async function attempt(): Promise<boolean> {
      if ((await parents).includes(false)) {
        run.journal.update(step.name, { state: 'skipped' });
        return false;
      }
      const next = stepAttempts.next();
      attempts.push(next);
      return next;
    }
    return DBOS.runStep(attempt, { name: step.name, ...RETRIES }).catch((error: unknown) => {
      failOnRecording(run, error);
      return false;
    });
  }

  return steps.map(({ name }) => start(name));
}

const workflow = DBOS.registerWorkflow(
  async (runId: number): Promise<void> => {
    if (present?.run.id !== runId) throw new Error(`Run ${runId} was taken up by a later one.`);
    const { run } = present;
    await Promise.all(startSteps(present));
    if (run.halt.signal.aborted) throw new Error(run.journal.clean(run.halt.signal.reason.message));
  },
  { name: 'run' },
);

/**
 * A checkpoint says what was once done, not what is on disk or in the config now. So a dead run's workflow is not
 * replayed but cancelled, and the new one asks every step again: those whose work still stands say so at once.
 * The workflows of pruned runs are deleted.
 */
async function retireEarlierWorkflows(keptRunIds: number[]): Promise<void> {
  const kept = new Set(keptRunIds.map(workflowIdOf));
  for (const { workflowID, status } of await DBOS.listWorkflows({ loadInput: false, loadOutput: false })) {
    if (!kept.has(workflowID)) await DBOS.deleteWorkflow(workflowID);
    else if (status === 'PENDING' || status === 'ENQUEUED') await DBOS.cancelWorkflow(workflowID);
  }
}

/** Call it only while holding the run lock. When it returns, no step is at work; a failure is in `run.halt`. */
export async function runWorkflow(
  database: Database,
  run: LiveRun,
  steps: Step[],
  earlierRunIds: number[],
): Promise<void> {
  const { halt } = run;
  const execution: Execution = { run, steps, attempts: [] };
  const pool = createPool(urlAs(database, 'orchestrator'), {
    max: 3,
    // DBOS expects pg's own types.
    types: undefined,
    // A step's children wait for its checkpoint, which would otherwise wait for the disk behind a model's WAL.
    onConnect: (client) => client.query('set synchronous_commit = off'),
  });
  DBOS.setConfig({
    name: 'moviesgraph',
    applicationVersion: WORKFLOW_VERSION,
    systemDatabaseUrl: database.urls.owner,
    systemDatabasePool: pool,
    useListenNotify: false,
    logger: workflowLogger(run),
  });

  async function launchAndRun(): Promise<void> {
    await DBOS.launch();
    await retireEarlierWorkflows(earlierRunIds);
    const handle = await DBOS.startWorkflow(workflow, { workflowID: workflowIdOf(run.id) })(run.id);
    await handle.getResult();
  }
  async function giveUpAfterHalt(): Promise<void> {
    await untilStopped(halt.signal);
    await Promise.allSettled(execution.attempts);
    await sleep(HALT_GRACE_MS, undefined, { ref: false });
  }

  present = execution;
  const work = launchAndRun().catch((error) => failOnRecording(run, error));
  await Promise.race([work, giveUpAfterHalt()]);
  await Promise.allSettled(execution.attempts);
  // An ended pool is the one error that DBOS does not retry. Queries left in its queue would wait for their timeout.
  while (pool.waitingCount > 0) await sleep(10);
  await pool.end();
  await work;
  await DBOS.shutdown();
  present = undefined;
}
