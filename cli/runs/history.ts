import { urlAs, withClient } from '../../db/connections.ts';
import { listRuns, readLogs, readRun } from '../../pipeline/runs/record/history.ts';
import type { LogLine, Run, RunWithSteps } from '../../pipeline/runs/run.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { formatColumns, printable } from '../terminal-text.ts';
import { withDatabase } from '../with-database.ts';
import { describeCatalogue, formatDuration, formatFailingRows, formatTime, stepDuration } from './text.ts';

const RUNS_SHOWN = 20;

const firstLine = (text: string | null): string => text?.split('\n')[0] ?? '';

function formatRuns(runs: Run[]): string {
  if (runs.length === 0) return 'No run yet. Start one with "moviesgraph build".';
  const rows = runs
    .slice(0, RUNS_SHOWN)
    .map(({ id, state, startedAt, finishedAt, source, only, summary }) => [
      String(id),
      state,
      formatTime(startedAt),
      formatDuration(startedAt, finishedAt),
      source ?? '',
      only?.join(',') ?? (source ? 'all' : ''),
      firstLine(summary),
    ]);
  const older = runs.length > RUNS_SHOWN ? `\n${runs.length - RUNS_SHOWN} older: add --json, or see the console.` : '';
  return formatColumns([['Run', 'State', 'Started', 'Took', 'Origin', 'Fetched', 'Result'], ...rows]) + older;
}

function formatRun(run: RunWithSteps & { logs: LogLine[] }): string {
  const { id, state, action, source, startedAt, finishedAt, steps, logs } = run;
  const stepRows = steps.map((step) => [
    step.name,
    step.state,
    String(step.attempts.length),
    stepDuration(step),
    firstLine(step.summary),
  ]);
  const logRows = logs.map(({ at, level, step, message }) => [formatTime(at), level, step ?? '', message]);
  const sections = [
    `Run ${id}, a ${action}${source ? ` from ${source}` : ''}: ${state}\n` +
      `Started ${formatTime(startedAt)} by ${run.trigger} on ${run.host}; ${formatDuration(startedAt, finishedAt)}`,
    steps.length > 0 && formatColumns([['Step', 'State', 'Attempts', 'Took', 'Result'], ...stepRows]),
    formatColumns(logRows),
    steps.flatMap(formatFailingRows).join('\n'),
    finishedAt && `${describeCatalogue(run)}\n${run.summary}`,
  ];
  return printable(sections.filter(Boolean).join('\n\n'));
}

export function showRuns(id: number | undefined, options: ReportOptions): Promise<void> {
  return withDatabase(options, ({ database }) =>
    withClient(urlAs(database, 'orchestrator'), async (client) => {
      if (id === undefined) report(options, await listRuns(client), formatRuns);
      else report(options, { ...(await readRun(client, id)), logs: await readLogs(client, id) }, formatRun);
    }),
  );
}
