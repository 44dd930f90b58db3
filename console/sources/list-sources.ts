import { loadConfig } from '../../pipeline/config.ts';
import { IMDB } from '../../pipeline/ingest/origin.ts';
import { readPaused } from '../../pipeline/runs/record/paused-sources.ts';
import { readSourceResults } from '../../pipeline/runs/record/source-results.ts';
import { nextTime, schedulesOf } from '../../pipeline/schedules/schedule.ts';
import { loadContracts } from '../../pipeline/sources/load-contracts.ts';
import type { ConsoleContext } from '../context.ts';
import type { SourceStatus } from '../schemas.ts';

/** IMDb's files as one source, then the user's own, as their contracts now stand. */
export async function listSources(context: ConsoleContext): Promise<SourceStatus[]> {
  const { pool, worker } = context;
  const contracts = await loadContracts(await loadConfig(context));
  const imdbFiles = contracts.filter(({ builtIn }) => builtIn).map(({ name }) => name);
  const [results, paused] = await Promise.all([readSourceResults(pool, imdbFiles), readPaused(pool)]);
  return schedulesOf(contracts, worker?.cron).flatMap((schedule) =>
    schedule.sources.map((name) => {
      const contract = contracts.find((candidate) => candidate.name === name);
      const isPaused = paused.includes(name);
      const result = results.get(name) ?? null;
      return {
        name,
        description: contract?.description ?? "IMDb's files, which are fetched and published together.",
        mode: contract?.mode ?? null,
        schedule: contract?.schedule ?? null,
        isPaused,
        nextAt: worker && !isPaused ? (nextTime(schedule)?.toISOString() ?? null) : null,
        // One file's counts would be taken for those of all.
        result: result && name === IMDB && result.state !== 'failed' ? { ...result, summary: null } : result,
      };
    }),
  );
}
