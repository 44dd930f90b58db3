import { withClient } from '../../db/connections.ts';
import { MARTS_LAYOUT, readPublishedBuild } from '../../db/published-build.ts';
import { readLastBuild } from '../../pipeline/ingest/last-build.ts';
import { executeApart } from '../../pipeline/runs/execute/execute-apart.ts';
import type { ExecuteRun } from '../../pipeline/runs/execute/execute-run.ts';
import { messageOf } from '../../pipeline/runs/faults.ts';
import { fellShort, type RunRequest, type RunWithSteps, succeeded } from '../../pipeline/runs/run.ts';
import { notify } from '../output.ts';
import type { CommonOptions, ReportOptions } from '../settings.ts';
import { printable } from '../terminal-text.ts';
import type { CommandContext } from '../with-database.ts';
import { showProgress } from './progress.ts';
import { describeCatalogue, formatDuration, formatFailingRows } from './text.ts';

export interface BuildOptions extends ReportOptions {
  source?: string;
  select?: string[];
  only?: string[];
  allowShrink?: boolean;
  republish?: boolean;
  yes?: boolean;
}

export function buildRequest(options: BuildOptions, trigger: RunRequest['trigger']): RunRequest {
  const { dataDir, config, source, select: selection, only, allowShrink, republish } = options;
  return { action: 'build', trigger, dataDir, config, source, selection, only, allowShrink, republish };
}

export async function runWithProgress(
  execute: ExecuteRun,
  request: RunRequest,
  context: CommandContext,
): Promise<RunWithSteps> {
  const { onEvent, close } = showProgress();
  return execute(request, { ...context, onEvent }).finally(close);
}

export const describeSuccess = (run: RunWithSteps): string =>
  printable(`${run.summary} (${formatDuration(run.startedAt, run.finishedAt)})`);

/** Shows what a run left, and throws its cause if it fell short, so that the cause is the last line printed. */
export function throwIfUnfinished(run: RunWithSteps): void {
  for (const line of run.steps.flatMap(formatFailingRows)) notify(line);
  if (succeeded(run)) return;
  const ending = run.state === 'failed' ? 'failed' : `was ${run.state}`;
  const left = fellShort(run) ? describeCatalogue(run) : `Not up to date: ${run.staleMarts.join(', ')}.`;
  notify(`Run ${run.id} ${ending}. ${left} See "moviesgraph runs ${run.id}".`);
  throw new Error(printable(run.summary ?? ''));
}

/**
 * Builds in a process of its own, for a command that goes on running, and prints what came of it. Gives null when no
 * run began, or its process died.
 */
export async function buildAndCarryOn(request: RunRequest, context: CommandContext): Promise<RunWithSteps | null> {
  let run: RunWithSteps | null = null;
  try {
    run = await runWithProgress(executeApart, request, context);
    throwIfUnfinished(run);
    notify(describeSuccess(run));
  } catch (error) {
    notify(messageOf(error));
  }
  return run;
}

/** Marts that an earlier version built are rebuilt from the rows that are loaded already, so nothing is downloaded. */
export async function rebuildIfOutdated(options: CommonOptions, context: CommandContext): Promise<void> {
  const isOutdated = async (): Promise<boolean> => {
    const build = await withClient(context.database.urls.owner, readPublishedBuild);
    return build !== null && build.layout !== MARTS_LAYOUT;
  };
  if (!(await isOutdated())) return;
  notify('The catalogue was built by another version of MoviesGraph. Rebuilding it from what is already loaded.');
  const { dataDir } = options;
  // Not the config of the current folder, which may be another project's.
  const config = options.config ?? (await readLastBuild(dataDir))?.configFile ?? undefined;
  const run = await buildAndCarryOn({ action: 'build', trigger: 'command', dataDir, config, only: [] }, context);
  if (!run || fellShort(run) || !(await isOutdated())) return;
  notify(
    'Nothing can be served yet, because what is loaded was rolled back. Once the files or models are mended, run ' +
      '"moviesgraph build" (--source names another origin). To serve what was rolled back, run "moviesgraph build --republish".',
  );
}
