import type { Command } from 'commander';
import { whyNotASchedule } from '../../pipeline/cron.ts';
import { followSchedules } from '../../pipeline/schedules/worker.ts';
import { notify } from '../output.ts';
import type { CommonOptions, ConsoleOptions } from '../settings.ts';
import { withDatabase } from '../with-database.ts';
import { buildAndCarryOn, buildRequest, rebuildIfOutdated } from './build.ts';
import { startConsole } from './console.ts';
import { formatTime } from './text.ts';

export interface WorkerOptions extends CommonOptions, ConsoleOptions {
  cron?: string;
  source?: string;
}

export function work(options: WorkerOptions, command: Command): Promise<void> {
  const { cron, source } = options;
  const fault = cron !== undefined && whyNotASchedule(cron);
  if (fault) command.error(`error: --cron "${cron}" is not a schedule such as "0 4 * * *": ${fault}`);

  return withDatabase(options, async (context) => {
    const { database } = context;
    const server = await startConsole(context, options, { source, worker: { cron } });
    console.log(`Console   ${server.url}`);
    try {
      await rebuildIfOutdated(options, context);
      await followSchedules({
        ...options,
        ...context,
        notify,
        build: (only, signal) => buildAndCarryOn({ ...buildRequest(options, 'schedule'), only }, { database, signal }),
        onIdle: (next) => notify(`Next build: ${formatTime(next)}`),
      });
    } finally {
      await server.close();
    }
  });
}
