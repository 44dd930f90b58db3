import type { Queryable } from '../../../db/connections.ts';
import { IMDB } from '../../ingest/origin.ts';

/** How the latest attempt to fetch and load a source ended. */
export interface SourceResult {
  runId: number;
  at: string;
  state: 'done' | 'unchanged' | 'failed';
  summary: string | null;
  /** When it was last fetched and loaded without a fault, if the history goes back that far. */
  goodAt: string | null;
}

/** By source, with IMDb's files, whose names are given, together. Attempts that were cut short are passed over. */
export async function readSourceResults(client: Queryable, imdbFiles: string[]): Promise<Map<string, SourceResult>> {
  const { rows } = await client.query<SourceResult & { source: string }>(
    `with results as (
       select
         case when subject = any ($1) then $2 else subject end as source,
         run_id,
         case
           when bool_or(state = 'failed') then 'failed'
           when not bool_and(state in ('done', 'unchanged')) or not bool_or(kind = 'fetch') then null
           when bool_or(kind = 'load' and state = 'done') then 'done'
           else 'unchanged'
         end as state,
         (array_agg(summary order by state = 'failed' desc, kind = 'load' desc, position))[1] as summary
       from ops.steps where kind in ('fetch', 'load') group by 1, 2
     )
     select distinct on (results.source)
       results.source, run_id as "runId", to_json(started_at) as at, results.state, results.summary,
       to_json(max(started_at) filter (where results.state <> 'failed') over (partition by results.source)) as "goodAt"
     from results join ops.runs on runs.id = run_id
     where results.state is not null
     order by results.source, run_id desc`,
    [imdbFiles, IMDB],
  );
  return new Map(rows.map(({ source, ...result }) => [source, result]));
}
