import { loadConfig } from '../../pipeline/config.ts';
import { IMDB, resolveOrigin } from '../../pipeline/ingest/origin.ts';
import { listRuns } from '../../pipeline/runs/record/history.ts';
import { readPaused } from '../../pipeline/runs/record/paused-sources.ts';
import { readWayBack } from '../../pipeline/runs/request/rollback-request.ts';
import { fetches, succeeded } from '../../pipeline/runs/run.ts';
import { nextTime, schedulesOf } from '../../pipeline/schedules/schedule.ts';
import type { Build } from '../../pipeline/transform/stored/builds.ts';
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
  const way = await readWayBack(database);
  const imdbRuns = runs.filter((run) => fetches(run, IMDB) || run.action === 'rollback');
  const [main] = schedulesOf([], worker?.cron);
  const isScheduled = worker && main && !(await readPaused(pool)).includes(IMDB);
  return {
    served: factsOf(way.from),
    previous: factsOf(way.refusal === null ? way.to : null),
    rolledBack: factsOf(way.rolledBack),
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
