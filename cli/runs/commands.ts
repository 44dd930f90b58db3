import { urlAs, withClient } from '../../db/connections.ts';
import { checkRequest } from '../../pipeline/runs/request/check-request.ts';
import { retryRequest } from '../../pipeline/runs/request/retry-request.ts';
import { rollbackRequest } from '../../pipeline/runs/request/rollback-request.ts';
import type { RunRequest } from '../../pipeline/runs/run.ts';
import { report } from '../output.ts';
import { type CommandContext, withDatabase } from '../with-database.ts';
import { type BuildOptions, buildRequest, describeSuccess, runWithProgress, throwIfUnfinished } from './build.ts';

async function runCommand(
  options: BuildOptions,
  requestIn: (context: CommandContext) => Promise<RunRequest>,
): Promise<void> {
  // The pipeline's code loads while the database starts.
  const loading = import('../../pipeline/runs/execute/execute-run.ts');
  const run = await withDatabase(options, async (context) =>
    runWithProgress((await loading).executeRun, await requestIn(context), context),
  );
  if (!run) return;
  if (options.json) report(options, run, describeSuccess);
  throwIfUnfinished(run);
  if (!options.json) report(options, run, describeSuccess);
}

export async function build(options: BuildOptions): Promise<void> {
  const request = buildRequest(options, 'command');
  await checkRequest(request);
  await runCommand(options, async () => request);
}

export const retry = (id: number | undefined, options: BuildOptions): Promise<void> =>
  runCommand(options, ({ database }) =>
    withClient(urlAs(database, 'orchestrator'), (client) => retryRequest(client, id, buildRequest(options, 'command'))),
  );

export const rollback = (options: BuildOptions): Promise<void> =>
  runCommand(options, ({ database }) => rollbackRequest(database, { trigger: 'command', dataDir: options.dataDir }));
