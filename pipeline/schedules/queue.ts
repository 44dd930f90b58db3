// All that the worker asks of DBOS: schedules that put ticks on one queue, which outlives the worker that made it.
import { DBOS } from '@dbos-inc/dbos-sdk';
import { createPool, type Database, urlAs } from '../../db/connections.ts';
import type { Schedule } from './schedule.ts';
import type { Tick } from './tick.ts';

const QUEUE = 'runs';
/** Change it with the workflow's shape. DBOS then leaves the ticks of an earlier one alone. */
const WORKFLOW_VERSION = '2';
const ignore = (): void => {};

/** Gives the ticks that should follow. */
export type TickHandler = (time: Date, tick: Tick) => Promise<Tick[]>;

/** DBOS is one to a process, and its workflows are registered before it is launched. */
let handle: TickHandler;

const workflow = DBOS.registerWorkflow(
  async (time: Date, tick: Tick): Promise<void> => {
    const following = await DBOS.runStep(() => handle(time, tick), { name: 'run' });
    for (const next of following) await enqueue(new Date(await DBOS.now()), next);
  },
  { name: 'tick' },
);

export async function enqueue(time: Date, tick: Tick): Promise<void> {
  const enqueueOptions = { delaySeconds: tick.delaySeconds };
  await DBOS.startWorkflow(workflow, { queueName: QUEUE, enqueueOptions })(time, tick);
}

/** Takes up the tick that a dead worker left, then those that wait, one at a time, for as long as `work` lasts. */
export async function withQueue(database: Database, handler: TickHandler, work: () => Promise<void>): Promise<void> {
  handle = handler;
  // DBOS expects pg's own types.
  const pool = createPool(urlAs(database, 'orchestrator'), { max: 3, types: undefined });
  DBOS.setConfig({
    name: 'moviesgraph',
    applicationVersion: WORKFLOW_VERSION,
    systemDatabaseUrl: database.urls.owner,
    systemDatabasePool: pool,
    useListenNotify: false,
    schedulerPollingIntervalMs: 2000,
    logger: { debug: ignore, info: ignore, warn: ignore, error: ignore },
  });
  try {
    await DBOS.launch();
    await DBOS.registerQueue(QUEUE, { globalConcurrency: 1, minPollingIntervalMs: 250, onConflict: 'always_update' });
    await work();
  } finally {
    await DBOS.shutdown();
    await pool.end();
  }
}

/** Makes DBOS's schedules these and no others. */
export async function applySchedules(schedules: Schedule[]): Promise<void> {
  for (const { scheduleName } of await DBOS.listSchedules()) await DBOS.deleteSchedule(scheduleName);
  for (const { name, cron, timezone, sources } of schedules) {
    const schedule = { scheduleName: name, schedule: cron, cronTimezone: timezone, context: { sources } };
    // DBOS refuses a few rare forms of cron, such as one with a year. The worker catches up on those by itself.
    await DBOS.applySchedules([{ ...schedule, workflowFn: workflow, queueName: QUEUE }]).catch(ignore);
  }
}

/** Deletes the workflows that have ended, since `ops` has the history. Resolves with whether none is left to start. */
export async function sweepQueue(): Promise<boolean> {
  const all = await DBOS.listWorkflows({ loadInput: false, loadOutput: false });
  const spent = all.filter(
    ({ status, applicationVersion }) =>
      applicationVersion !== WORKFLOW_VERSION || !['PENDING', 'ENQUEUED', 'DELAYED'].includes(status),
  );
  if (spent.length > 0) await DBOS.deleteWorkflows(spent.map(({ workflowID }) => workflowID));
  return spent.length === all.length;
}
