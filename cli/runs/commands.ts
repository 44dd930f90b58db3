import { setTimeout as sleep } from 'node:timers/promises';
import { urlAs, withClient } from '../../db/connections.ts';
import { checkRequest } from '../../pipeline/runs/request/check-request.ts';
import { findRunToRetry, retryRequest, warnOfRetry } from '../../pipeline/runs/request/retry-request.ts';
import { rollbackRequest } from '../../pipeline/runs/request/rollback-request.ts';
import { fellShort, type RunRequest, type RunWithSteps } from '../../pipeline/runs/run.ts';
import { confirm, report } from '../output.ts';
import { type CommandContext, withDatabase } from '../with-database.ts';
import { type BuildOptions, buildRequest, describeSuccess, runWithProgress, throwIfUnfinished } from './build.ts';

/** Longer than a waiting run takes to notice that the lock is free. */
const TURN_MS = 500;

const countRemaining = ({ steps }: RunWithSteps): number =>
  steps.reduce((sum, { counts }) => sum + (counts?.remaining ?? 0), 0);

async function runCommand(
  options: BuildOptions,
  requestIn: (context: CommandContext) => Promise<RunRequest>,
): Promise<void> {
  // The pipeline's code loads while the database starts.
  const loading = import('../../pipeline/runs/execute/execute-run.ts');
  const run = await withDatabase(options, async (context) => {
    const request = await requestIn(context);
    const { executeRun } = await loading;
    // A long fetch that was asked for by name goes on in further runs, between which others have their turn.
    for (let before = 0; ; ) {
      const run = await runWithProgress(executeRun, request, context);
      const remaining = countRemaining(run);
      if (!request.only || fellShort(run) || remaining === 0 || remaining === before) return run;
      before = remaining;
      await sleep(TURN_MS, undefined, { signal: context.signal });
    }
  });
  if (options.json) report(options, run, describeSuccess);
  throwIfUnfinished(run);
  if (!options.json) report(options, run, describeSuccess);
}

export async function build(options: BuildOptions): Promise<void> {
  const request = buildRequest(options, 'command');
  await checkRequest(request);
  await runCommand(options, async () => request);
}

async function confirmRetry(warning: string): Promise<void> {
  if (!process.stdin.isTTY) throw new Error(`${warning} To retry it all the same, add --yes.`);
  if (!(await confirm(`${warning}\nRetry it?`, false))) throw new Error('Nothing was retried.');
}

export const retry = (id: number | undefined, options: BuildOptions): Promise<void> =>
  runCommand(options, ({ database }) =>
    withClient(urlAs(database, 'orchestrator'), async (client) => {
      const run = await findRunToRetry(client, id);
      const warning = await warnOfRetry(client, run);
      if (warning && !options.yes) await confirmRetry(warning);
      return retryRequest(run, buildRequest(options, 'command'));
    }),
  );

export const rollback = (options: BuildOptions): Promise<void> =>
  runCommand(options, ({ database }) => rollbackRequest(database, { trigger: 'command', dataDir: options.dataDir }));
