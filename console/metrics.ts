import { Gauge, Registry } from 'prom-client';
import { readPublishedBuild } from '../db/published-build.ts';
import { IMDB } from '../pipeline/ingest/origin.ts';
import { listRuns } from '../pipeline/runs/record/history.ts';
import { fetches, succeeded } from '../pipeline/runs/run.ts';
import type { ConsoleContext } from './context.ts';
import { listSources } from './sources/list-sources.ts';

const secondsOf = (time: string | Date): number => new Date(time).getTime() / 1000;

/** Read afresh at each scrape, so that they also tell of runs in other processes. What is not known is left out. */
export async function readPipelineMetrics(context: ConsoleContext): Promise<Registry> {
  const { pool } = context;
  const registry = new Registry();
  const gauge = (name: string, help: string, value: number, labels: Record<string, string> = {}): void => {
    const options = { name: `moviesgraph_${name}`, help, labelNames: Object.keys(labels), registers: [registry] };
    ((registry.getSingleMetric(options.name) as Gauge | undefined) ?? new Gauge(options)).set(labels, value);
  };

  const known = await Promise.all([listRuns(pool, { action: 'build' }), readPublishedBuild(pool)]).catch(() => null);
  gauge('database_up', 'Whether the history of runs could be read.', Number(known !== null));
  if (!known) return registry;

  const [runs, build] = known;
  gauge('run_in_progress', 'Whether a build is running.', Number(runs[0]?.state === 'running'));
  if (build) {
    gauge(
      'build_age_seconds',
      'Time since the published build was made.',
      Date.now() / 1000 - secondsOf(build.builtAt),
    );
  }
  // A run of one source on its own schedule must not hide that the night's build failed.
  const builds = runs.filter((run) => fetches(run, IMDB));
  const last = builds.find(({ finishedAt }) => finishedAt);
  if (last?.finishedAt) {
    const duration = secondsOf(last.finishedAt) - secondsOf(last.startedAt);
    gauge('last_run_success', 'Whether the last build published or found nothing changed.', Number(succeeded(last)));
    gauge('last_run_state', 'How the last build ended.', 1, { state: last.state });
    gauge('last_run_duration_seconds', 'How long the last build took.', duration);
  }
  const succeededAt = builds.find(succeeded)?.finishedAt;
  if (succeededAt) gauge('last_success_timestamp_seconds', 'When a build last succeeded.', secondsOf(succeededAt));
  // A contract that cannot be read fails the build, which the metrics above tell of.
  for (const { name: source, result } of await listSources(context).catch(() => [])) {
    if (result)
      gauge(
        'source_success',
        "Whether the source's last fetch and load went well.",
        Number(result.state !== 'failed'),
        { source },
      );
  }
  return registry;
}
