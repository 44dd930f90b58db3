import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}

/** The resident memory of a process and all its descendants together. */
export async function residentMegabytes(root: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number) as [number, number, number]);
  const family = new Set([root]);
  for (const member of family) for (const [pid, parent] of processes) if (parent === member) family.add(pid);
  return processes.reduce((sum, [pid, , kilobytes]) => sum + (family.has(pid) ? kilobytes / 1024 : 0), 0);
}

/** Samples a process's memory until `ended` settles. */
export async function sampleMemory(pid: number, ended: Promise<unknown>, everyMs = 500): Promise<number[]> {
  const samples: number[] = [];
  const stopped = ended.then(
    () => true,
    () => true,
  );
  do samples.push(await residentMegabytes(pid));
  while (!(await Promise.race([stopped, sleep(everyMs, false, { ref: false })])));
  return samples;
}

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
