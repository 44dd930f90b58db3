import { formatCount } from '../../../core/format.ts';
import { StepFailure } from '../../step.ts';
import { BadFile } from '../bad-file.ts';
import type { LoadRecord } from '../load-records.ts';
import type { Tally } from '../scan/tally.ts';
import type { SourceJob } from '../source-job.ts';
import type { LoadPlan } from './plan-load.ts';
import type { Published } from './published-loads.ts';

export function checkRejects(source: string, { loaded, rejected, rejects, file }: Tally): void {
  const checked = loaded + rejected;
  if (rejected <= 100 || rejected * 100 <= checked) return;
  const cause =
    `${formatCount(rejected)} of the ${formatCount(checked)} rows checked in ${file} were rejected, which is over 1% ` +
    `(line ${rejects[0]?.line}: ${rejects[0]?.reason}); see "moviesgraph rejects ${source}"`;
  throw new BadFile(source, cause, { rows: rejects.slice(0, 10).map((reject) => ({ ...reject })) });
}

/** The gates on a file's size. They judge a load that is reused too, since an earlier run may have had other flags. */
export function checkSize(
  { contract, origin, allowShrink, isOn }: SourceJob,
  { counts, scopeChecksum, fingerprint }: Pick<LoadRecord, 'counts' | 'scopeChecksum' | 'fingerprint'>,
  { served, latest }: Published,
): void {
  const { name, floor, builtIn, mode } = contract;
  if (!isOn) return;
  if (counts.read < floor && (!builtIn || origin.kind === 'imdb')) {
    throw new BadFile(name, `the file has ${formatCount(counts.read)} rows, under its floor of ${formatCount(floor)}`);
  }
  // What was published last has passed once. If it has been rolled back, the publish step holds it back.
  if (!served || allowShrink || mode !== 'replace' || fingerprint === latest?.fingerprint) return;
  const checkShrink = (verb: string, now: number, before: number): void => {
    if (now * 10 >= before * 9) return;
    throw new StepFailure(
      `${name} shrank: it ${verb} ${formatCount(now)} rows, under 90% of the ${formatCount(before)} last published; ` +
        'if that is meant, build again with --allow-shrink.',
    );
  };
  checkShrink('has', counts.read, served.counts.read);
  if (scopeChecksum === served.scopeChecksum) checkShrink('keeps', counts.loaded, served.counts.loaded);
}

/** Rebuilding from a data folder that lacks earlier files would lose their rows for good. */
export function checkHistory(
  { contract, store, allowShrink }: SourceJob,
  { files }: LoadPlan,
  { latest }: Published,
): void {
  const isLost = latest?.fileChecksums.some((checksum) => !files.some((file) => file.checksum === checksum));
  if (!isLost || allowShrink || contract.mode === 'replace') return;
  throw new StepFailure(
    `${contract.name}: ${store.folder} lacks files whose rows are published; build with the data folder that has ` +
      'them, or give up those rows with --allow-shrink.',
  );
}
