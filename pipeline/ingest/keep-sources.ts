import type pg from 'pg';
import { inTransaction, urlAs, withClient } from '../../db/connections.ts';
import { tableOf } from '../sources/load-contracts.ts';
import type { StepContext, StepResult } from '../step.ts';
import { keepFile } from './keep-file.ts';
import { writeLastBuild } from './last-build.ts';
import { recordPublished } from './load/published-loads.ts';
import { dropStaging, stagingTable } from './load/staging-table.ts';
import { readLoadRecord } from './load-records.ts';
import { formatOrigin } from './origin.ts';
import type { IngestOptions, SourceJob } from './source-job.ts';

/** Takes the sources whose contracts are gone out of the database. Their files stay in the data folder. */
async function forgetRemoved(client: pg.ClientBase, sources: string[], context: StepContext): Promise<void> {
  const { rows } = await client.query<{ source: string }>('select source from ops.loads where source <> all ($1)', [
    sources,
  ]);
  for (const { source } of rows) {
    await inTransaction(client, async () => {
      await dropStaging(client, stagingTable({ table: tableOf(source) }));
      await client.query('delete from ops.loads where source = $1', [source]);
    }).catch((error: Error) => context.log('warn', error.message));
  }
  await client.query('delete from ops.rejects where source <> all ($1)', [sources]);
  await client.query('delete from ops.published_loads where source <> all ($1)', [sources]);
}

/** After a publish: the loads become what the gates compare with, and their source and config the defaults. */
export async function keepSources(
  options: IngestOptions,
  jobs: SourceJob[],
  context: StepContext,
): Promise<StepResult> {
  const { database, dataDir, origin, config } = options;
  const keep = async (client: pg.ClientBase): Promise<StepResult> => {
    let files = 0;
    for (const job of jobs) if (await keepFile(job, await readLoadRecord(client, job.contract.name))) files++;
    await writeLastBuild(dataDir, { source: formatOrigin(origin), configFile: config.file });
    await forgetRemoved(
      client,
      jobs.map(({ contract }) => contract.name),
      context,
    );
    await recordPublished(client);
    return { changed: files > 0, summary: files > 0 ? `${files} new in the data folder` : 'no new file to keep' };
  };
  return withClient(urlAs(database, 'loader'), keep, context.signal);
}
