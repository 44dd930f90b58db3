import { executeApart } from '../../pipeline/runs/execute/execute-apart.ts';
import type { ExecuteRun } from '../../pipeline/runs/execute/execute-run.ts';
import { fellShort, type RunRequest, type RunWithSteps } from '../../pipeline/runs/run.ts';
import { notify } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { printable } from '../terminal-text.ts';
import type { CommandContext } from '../with-database.ts';
import { showProgress } from './progress.ts';
import { describeCatalogue, formatDuration, formatFailingRows } from './text.ts';

export interface BuildOptions extends ReportOptions {
  source?: string;
  select?: string[];
  allowShrink?: boolean;
  republish?: boolean;
}

export function buildRequest(options: BuildOptions, trigger: RunRequest['trigger']): RunRequest {
  const { dataDir, config, source, select: selection, allowShrink, republish } = options;
  return { action: 'build', trigger, dataDir, config, source, selection, allowShrink, republish };
}

export async function runWithProgress(
  execute: ExecuteRun,
  request: RunRequest,
  context: CommandContext,
): Promise<RunWithSteps | null> {
  const { onEvent, close } = showProgress();
  return execute(request, { ...context, onEvent }).finally(close);
}

export const describeSuccess = (run: RunWithSteps): string =>
  `${run.summary} (${formatDuration(run.startedAt, run.finishedAt)})`;

/** Shows what a run left, and throws its cause if it fell short, so that the cause is the last line printed. */
export function throwIfUnfinished(run: RunWithSteps): void {
  for (const line of run.steps.flatMap(formatFailingRows)) notify(line);
  if (!fellShort(run)) return;
  const ending = run.state === 'failed' ? 'failed' : `was ${run.state}`;
  notify(`Run ${run.id} ${ending}. ${describeCatalogue(run)} See "moviesgraph runs ${run.id}".`);
  throw new Error(printable(run.summary ?? ''));
}

/** Builds in a process of its own, for a command that goes on running. Throws when the build fails. */
export async function buildWithProgress(request: RunRequest, context: CommandContext): Promise<void> {
  const run = await runWithProgress(executeApart, request, context);
  if (!run) return;
  throwIfUnfinished(run);
  notify(describeSuccess(run));
}
