import prettyBytes from 'pretty-bytes';
import prettyMs from 'pretty-ms';
import type { Run, StepRecord } from '../../pipeline/runs/run.ts';
import type { Progress } from '../../pipeline/step.ts';

/** Text from a file or a server must not steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/** Aligns all columns but the last, which may run on. */
export function formatColumns(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  return printable(lines.map((line) => line.trimEnd()).join('\n'));
}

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
  const amount = (value: number): string => (unit === 'bytes' ? prettyBytes(value) : value.toLocaleString('en'));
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
