import type { StepContext } from '../../step.ts';
import type { LoadCounts } from '../load-records.ts';
import { formatCount } from './gates.ts';

export function summarise({ read, loaded, outOfScope, rejected, duplicates, unlisted }: LoadCounts): string {
  const ofWhich = (count: number, what: string): string => (count > 0 ? ` (${formatCount(count)} ${what})` : '');
  return (
    `${formatCount(read)} read: ${formatCount(loaded)} loaded, ` +
    `${formatCount(outOfScope)} out of scope${ofWhich(unlisted, 'of an unlisted title')}, ` +
    `${formatCount(rejected)} rejected${ofWhich(duplicates, 'duplicate')}`
  );
}

export function warnOfRejects(source: string, rejected: number, context: StepContext): void {
  if (rejected === 0) return;
  const rows = rejected === 1 ? '1 row was' : `${formatCount(rejected)} rows were`;
  context.log('warn', `${source}: ${rows} set aside; "moviesgraph rejects ${source}" says why.`);
}
