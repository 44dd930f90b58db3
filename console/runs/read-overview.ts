import { loadConfig } from '../../pipeline/config.ts';
import { resolveOrigin } from '../../pipeline/ingest/origin.ts';
import { listRuns } from '../../pipeline/runs/record/history.ts';
import { fetches, IMDB, succeeded } from '../../pipeline/runs/run.ts';
import { readPaused } from '../../pipeline/schedules/paused-sources.ts';
import { nextTime, schedulesOf } from '../../pipeline/schedules/schedule.ts';
import { type Build, readBuilds } from '../../pipeline/transform/stored/builds.ts';
import type { ConsoleContext } from '../context.ts';
import type { BuildFacts, Overview } from '../schemas.ts';

function factsOf(build: Build | null | undefined): BuildFacts | null {
  if (!build) return null;
  const { id, runId, source, snapshotDate, counts, builtAt } = build;
  return { id, runId, source, snapshotDate, counts, builtAt: builtAt.toISOString() };
}

export async function readOverview(context: ConsoleContext): Promise<Overview> {
  const { database, pool, worker } = context;
  // Runs first: a page that sees a run as finished must also see the build that it published.
  const runs = await listRuns(pool);
  const builds = await readBuilds(database);
  const imdbRuns = runs.filter((run) => fetches(run, IMDB) || run.action === 'rollback');
  const [main] = schedulesOf([], worker?.cron);
  const isScheduled = worker && main && !(await readPaused(pool)).includes(IMDB);
  return {
    served: factsOf(builds.find(({ state }) => state === 'published')),
    previous: factsOf(builds.find(({ state }) => state === 'previous')),
    rolledBack: null,
    nextRun: {
      origin: (await resolveOrigin(context)).label,
      configFile: await loadConfig(context).then(
        ({ file }) => file,
        () => 'a config that cannot be read',
      ),
    },
    latestRunIds: [...new Set([runs[0], imdbRuns[0]].flatMap((run) => run?.id ?? []))],
    lastGoodRunId: imdbRuns.find((run) => run.action === 'build' && succeeded(run))?.id ?? null,
    nextBuildAt: (isScheduled && nextTime(main)?.toISOString()) || null,
    runs,
  };
}
