import type pg from 'pg';
import { StepFailure } from '../../step.ts';
import { BadFile } from '../bad-file.ts';
import type { LoadCounts, LoadRecord } from '../load-records.ts';
import type { Tally } from '../scan/tally.ts';
import type { SourceJob } from '../source-job.ts';

export type PublishedLoad = Pick<LoadRecord, 'counts' | 'scopeChecksum' | 'fileChecksums'>;

export const formatCount = (count: number): string => count.toLocaleString('en');

export async function readPublishedLoad(client: pg.ClientBase, source: string): Promise<PublishedLoad | null> {
  const { rows } = await client.query<PublishedLoad>(
    `select counts, scope_checksum as "scopeChecksum", file_checksums as "fileChecksums"
     from ops.published_loads where source = $1`,
    [source],
  );
  return rows[0] ?? null;
}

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
  { contract, origin, allowShrink }: SourceJob,
  { counts, scopeChecksum }: { counts: LoadCounts; scopeChecksum: string },
  published: PublishedLoad | null,
): void {
  const { name, floor, builtIn, mode } = contract;
  if (counts.read < floor && (!builtIn || origin.kind === 'imdb')) {
    throw new BadFile(name, `the file has ${formatCount(counts.read)} rows, under its floor of ${formatCount(floor)}`);
  }
  if (!published || allowShrink || mode !== 'replace') return;
  const checkShrink = (verb: string, now: number, before: number): void => {
    if (now * 10 >= before * 9) return;
    throw new StepFailure(
      `${name} shrank: it ${verb} ${formatCount(now)} rows, under 90% of the ${formatCount(before)} last published; ` +
        'if that is meant, build again with --allow-shrink.',
    );
  };
  checkShrink('has', counts.read, published.counts.read);
  if (scopeChecksum === published.scopeChecksum) checkShrink('keeps', counts.loaded, published.counts.loaded);
}

/** Rebuilding from a data folder that lacks earlier files would lose their rows for good. */
export function checkHistory(
  { contract, store, allowShrink }: SourceJob,
  fileChecksums: string[],
  published: PublishedLoad | null,
): void {
  const isLost = published?.fileChecksums.some((checksum) => !fileChecksums.includes(checksum));
  if (!isLost || allowShrink || contract.mode === 'replace') return;
  throw new StepFailure(
    `${contract.name}: ${store.folder} lacks files whose rows are published; build with the data folder that has ` +
      'them, or give up those rows with --allow-shrink.',
  );
}
