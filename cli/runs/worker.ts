import type { Command } from 'commander';
import type { Cron } from 'croner';
import { executeApart } from '../../pipeline/runs/execute/execute-apart.ts';
import { messageOf } from '../../pipeline/runs/faults.ts';
import { followSchedule, parseSchedule } from '../../pipeline/schedules/schedule.ts';
import { notify } from '../output.ts';
import type { CommonOptions, ConsoleOptions } from '../settings.ts';
import { type CommandContext, withDatabase } from '../with-database.ts';
import { buildRequest, describeSuccess, runWithProgress, throwIfUnfinished } from './build.ts';
import { startConsole } from './console.ts';
import { formatTime } from './text.ts';

export interface WorkerOptions extends CommonOptions, ConsoleOptions {
  cron?: string;
  source?: string;
}

function scheduleOf({ cron }: WorkerOptions, command: Command): Cron {
  try {
    return parseSchedule(cron);
  } catch (error) {
    return command.error(`error: --cron "${cron}" is not a schedule such as "0 4 * * *": ${messageOf(error)}`);
  }
}

/** Resolves with whether the slot is answered. A build that failed has answered it; one that was cut short has not. */
async function buildSlot(slot: Date, options: WorkerOptions, context: CommandContext): Promise<boolean> {
  let answered = false;
  try {
    const request = { ...buildRequest(options, 'schedule'), slot: slot.toISOString() };
    const run = await runWithProgress(executeApart, request, context);
    answered = run?.state !== 'interrupted';
    if (run) throwIfUnfinished(run);
    notify(run ? describeSuccess(run) : `The build of ${formatTime(slot)} has been run already.`);
  } catch (error) {
    notify(messageOf(error));
  }
  return answered;
}

export function work(options: WorkerOptions, command: Command): Promise<void> {
  const schedule = scheduleOf(options, command);
  return withDatabase(options, async (context) => {
    const server = await startConsole(context, options, {
      source: options.source,
      nextBuildAt: () => schedule.nextRun(),
    });
    console.log(`Console   ${server.url}`);
    await followSchedule(schedule, {
      signal: context.signal,
      build: (slot) => buildSlot(slot, options, context),
      onIdle: (next) => notify(`Next build: ${formatTime(next)}`),
    }).finally(server.close);
  });
}
