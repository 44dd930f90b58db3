import { relative } from 'node:path';

/** Text from a file or a server must not steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

/** Aligns all columns but the last, which may run on. */
export function formatColumns(rows: string[][]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  '));
  return printable(lines.map((line) => line.trimEnd()).join('\n'));
}

/** Quoted where a shell needs it, so that a command which holds it can be run or pasted. */
export const asArgument = (text: string): string =>
  /^[\w/][\w./-]*$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

export const describeWritten = (path: string): string => `Wrote ${relative('.', path)}`;
