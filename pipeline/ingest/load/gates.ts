import { countOf, formatCount } from '../../../core/format.ts';
import type { Manifest } from '../../manifest.ts';
import type { Contract } from '../../sources/contract.ts';
import { type Gate, StepFailure } from '../../step.ts';
import { BadFile } from '../bad-file.ts';
import type { SourceFile } from '../fetch/file-store.ts';
import { type Batch, isActive } from '../ledger/batch.ts';
import type { LoadRecord } from '../load-records.ts';
import type { Reject } from '../rejects.ts';
import { MOST_DAYS_APART, spreadOf } from '../snapshot.ts';
import type { SourceJob } from '../source-job.ts';

/** The refusal of something that may be meant, which the operator can accept. */
export const refusal = (gate: Gate, cause: string): StepFailure =>
  new StepFailure(`${cause}; if that is meant, build again with --allow-shrink.`, { gate });

function findExcess({ maxRejects }: Contract, rejected: number, checked: number): string | false {
  if (maxRejects === undefined) return rejected > 100 && rejected * 100 > checked && '1%';
  const most = typeof maxRejects === 'number' ? maxRejects : (Number.parseFloat(maxRejects) * checked) / 100;
  return rejected > most && `its limit of ${maxRejects}`;
}

export function checkRejects(
  contract: Contract,
  { file, checked, rejected, rejects }: { file: string; checked: number; rejected: number; rejects: Reject[] },
): void {
  const limit = findExcess(contract, rejected, checked);
  if (!limit) return;
  const cause =
    `${formatCount(rejected)} of the ${formatCount(checked)} rows checked in ${file} were rejected, which is over ${limit} ` +
    `(line ${rejects[0]?.line}: ${rejects[0]?.reason}); see "moviesgraph rejects ${contract.name}"`;
  throw new BadFile(contract.name, cause, { rows: rejects.slice(0, 10).map((reject) => ({ ...reject })) });
}

export function checkSize(
  { contract, origin, isAccepted, served }: SourceJob,
  { counts, scopeChecksum }: Pick<LoadRecord, 'counts' | 'scopeChecksum'>,
): void {
  const { name, floor, builtIn, mode } = contract;
  if (counts.read < floor && (!builtIn || origin.kind === 'imdb')) {
    throw new BadFile(name, `the file has ${formatCount(counts.read)} rows, under its floor of ${formatCount(floor)}`);
  }
  if (!served || isAccepted || mode !== 'replace') return;
  const checkShrink = (verb: string, now: number, before: number): void => {
    if (now * 10 >= before * 9) return;
    throw refusal(
      'size',
      `${name} shrank: it ${verb} ${formatCount(now)} rows, under 90% of the ${formatCount(before)} last published`,
    );
  };
  checkShrink('has', counts.read, served.counts.read);
  if (!builtIn || scopeChecksum === served.scopeChecksum) checkShrink('keeps', counts.loaded, served.counts.loaded);
}

/** A few thousand of IMDb's millions of credited people are routinely missing from name.basics. */
export function checkPeopleFound(
  { contract, isAccepted, served }: SourceJob,
  load: Pick<LoadRecord, 'counts' | 'idsWanted'>,
): void {
  if (isAccepted || !load.idsWanted || !contract.columns.some(({ scope }) => scope === 'people')) return;
  const missing = load.idsWanted - load.counts.loaded;
  const accepted = served?.idsWanted ? 1 - served.counts.loaded / served.idsWanted : 0;
  const share = missing / load.idsWanted;
  if (share - accepted <= 0.1 || missing <= (share > 0.5 ? 10 : 1000)) return;
  const people = `${formatCount(missing)} of the ${formatCount(load.idsWanted)} people who have credits`;
  throw refusal('content', `${contract.name} lacks ${people}, so their credits would be left out`);
}

/** IMDb's files must be of about one day, unless the build being served has accepted the oldest already. */
export function checkDates(loads: LoadRecord[], served: Manifest | null): void {
  const spread = spreadOf(loads);
  if (!spread || spread.days <= MOST_DAYS_APART) return;
  const { oldest, newest, days } = spread;
  const before = spreadOf(Object.values(served?.sources ?? {}));
  if (before && before.days > MOST_DAYS_APART && before.oldest.snapshotDate === oldest.snapshotDate) return;
  const dates = `${oldest.source} is of ${oldest.snapshotDate}, and ${newest.source} of ${newest.snapshotDate}`;
  throw refusal('content', `IMDb's files are ${formatCount(days)} days apart: ${dates}`);
}

/** A file that replaces would take the place of all the rows that earlier batches have added up. */
export function checkModeChange({ contract, isAccepted }: SourceJob, earlier: Batch[], next: Batch): void {
  const active = earlier.filter(isActive);
  const mode = active.at(-1)?.mode ?? 'replace';
  if (isAccepted || next.mode !== 'replace' || mode === 'replace') return;
  if (active.every(({ checksum }) => checksum === next.checksum)) return;
  const loss = `${next.name} alone would take the place of ${countOf(active.length, 'batch', 'batches')}`;
  throw refusal('size', `${contract.name} has changed from ${mode} to replace, so ${loss}`);
}

/** Loading from a data folder that lacks earlier batches would lose their rows for good, unless a file replaces them. */
export function checkHistory(
  { contract, store, isAccepted, served }: SourceJob,
  batches: Batch[],
  fetched: SourceFile | null,
): void {
  const [latest, ...earlier] = served?.files.toReversed() ?? [];
  if (isAccepted || !latest) return;
  const areAllWithdrawn = batches.length > 0 && batches.every(({ state }) => state === 'withdrawn');
  if (contract.mode === 'replace' && (fetched || batches.some(isActive) || areAllWithdrawn)) return;
  if ([...batches, earlier.length === 0 ? fetched : null].some((file) => file?.checksum === latest.checksum)) return;
  throw new StepFailure(
    `${contract.name}: ${store.folder} lacks files whose rows are published; build with the data folder that has ` +
      'them, or give up those rows with --allow-shrink.',
    { gate: 'size' },
  );
}
