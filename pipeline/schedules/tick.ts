import { type Database, type Queryable, urlAs, withClient } from '../../db/connections.ts';
import { IMDB, parseOrigin } from '../ingest/origin.ts';
import { listRuns } from '../runs/record/history.ts';
import { readPaused } from '../runs/record/paused-sources.ts';
import { readSourceResults } from '../runs/record/source-results.ts';
import { fellShort, fetches, type Run, type RunWithSteps, unfinishedSources } from '../runs/run.ts';
import { nextTime, type Schedule } from './schedule.ts';

const FIRST_RETRY_SECONDS = 5;

/** A request on the worker's queue: that these sources be fetched, at or after a time. */
export interface Tick {
  sources: string[];
  /** How often its run has been cut short. */
  misses?: number;
  delaySeconds?: number;
}

export interface Builder {
  database: Database;
  /** The origin of IMDb's files, if the worker names one. */
  source?: string;
  /** Gives null when the run's process died, or no run began. */
  build(only: string[] | undefined): Promise<RunWithSteps | null>;
}

/** A scheduled run that failed has still answered its time. One that someone else asked for must have gone well. */
function hasAnswered(run: Run): boolean {
  if (run.state === 'running' || run.selection.length > 0) return false;
  return run.trigger === 'schedule' ? run.state !== 'interrupted' : !fellShort(run);
}

async function isAnswered(client: Queryable, time: Date, source: string, origin?: string): Promise<boolean> {
  const runs = (await listRuns(client)).filter((run) => new Date(run.startedAt) >= time && hasAnswered(run));
  if (source === IMDB) {
    return runs.some((run) => fetches(run, IMDB) && (!origin || run.source === parseOrigin(origin).label));
  }
  // A run that was to fetch everything may have come before the source did, so its steps are asked.
  const fetchedIn = (await readSourceResults(client, [])).get(source)?.runId;
  return runs.some(({ id, only }) => id === fetchedIn || only?.includes(source));
}

/** The tick's sources that are not paused, unless a run that began after its time has answered it. */
async function findDue(client: Queryable, time: Date, tick: Tick, origin?: string): Promise<string[]> {
  const paused = await readPaused(client);
  const due = tick.sources.filter((name) => !paused.includes(name));
  // The first stands for all, so that adding a source to the main schedule does not start the night's build again.
  return due[0] && !(await isAnswered(client, time, due[0], origin)) ? due : [];
}

/** Doubling keeps a build that dies every time, for want of memory say, from running all day. */
function retryOf({ sources, misses = 0 }: Tick, schedules: Schedule[]): Tick[] {
  const delaySeconds = FIRST_RETRY_SECONDS * 2 ** misses;
  const schedule = schedules.find((candidate) => sources.some((name) => candidate.sources.includes(name)));
  const next = schedule && nextTime(schedule);
  return next && Date.now() + delaySeconds * 1000 < next.getTime()
    ? [{ sources, misses: misses + 1, delaySeconds }]
    : [];
}

/** Builds, if that is due, and gives the ticks that should follow: a retry, or the rest of a long fetch. */
export async function runTick(time: Date, tick: Tick, schedules: Schedule[], builder: Builder): Promise<Tick[]> {
  const due = await withClient(urlAs(builder.database, 'orchestrator'), (client) =>
    findDue(client, time, tick, builder.source),
  );
  if (due.length === 0) return [];
  const isWhole = schedules.every(({ sources }) => sources.every((name) => due.includes(name)));
  const run = await builder.build(isWhole ? undefined : due);
  if (!run || run.state === 'interrupted') return retryOf(tick, schedules);
  return fellShort(run) ? [] : unfinishedSources(run).map((name) => ({ sources: [name] }));
}
