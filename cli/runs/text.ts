import prettyBytes from 'pretty-bytes';
import prettyMs from 'pretty-ms';
import { formatCount } from '../../core/format.ts';
import type { Run, StepRecord } from '../../pipeline/runs/run.ts';
import type { Progress } from '../../pipeline/step.ts';
import { formatColumns } from '../terminal-text.ts';

export function formatDuration(startedAt: string, finishedAt: string | null): string {
  return prettyMs(Math.max(0, (finishedAt ? Date.parse(finishedAt) : Date.now()) - Date.parse(startedAt)));
}

export function stepDuration({ attempts }: StepRecord): string {
  const [first] = attempts;
  return first ? formatDuration(first.startedAt, attempts.at(-1)?.finishedAt ?? null) : '';
}

/** Local time as `2027-01-02 04:00:00`, which is how Swedish writes it. */
export const formatTime = (time: string | Date): string => new Date(time).toLocaleString('sv');

export function formatProgress({ done, total, unit }: Progress): string {
  const amount = (value: number): string => (unit === 'bytes' ? prettyBytes(value) : formatCount(value));
  return `${amount(done)}${total ? ` of ${amount(total)}` : ''}${unit === 'rows' ? ' rows' : ''}`;
}

export function formatFailingRows({ name, failingRows }: StepRecord): string[] {
  const [first] = failingRows ?? [];
  if (!failingRows || !first) return [];
  const columns = Object.keys(first);
  const cell = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value)).slice(0, 80);
  const rows = failingRows.map((row) => columns.map((column) => cell(row[column] ?? null)));
  return [`Failing rows of ${name}:`, formatColumns([columns, ...rows]).replace(/^/gm, '  ')];
}

export function describeCatalogue({ buildBefore, buildAfter }: Run): string {
  if (buildAfter && buildAfter !== buildBefore) return `It left build ${buildAfter} being served.`;
  return buildBefore ? 'The catalogue is as it was.' : 'Nothing was published.';
}
