import type { PublishedBuild } from '../../db/published-build.ts';
import type { LoadRecord } from './load-records.ts';

/** IMDb's files land up to 12 hours apart. */
export const MOST_DAYS_APART = 30;

type Dated = Pick<LoadRecord, 'snapshotDate'>;

/** A server dates a file when it is made. A file in a folder is dated when it is copied, which says little. */
export const isDatedByServer = (kind: PublishedBuild['source'] | null): boolean => kind === 'imdb' || kind === 'mirror';

/** The oldest and the newest of some files, and the days between them. Null when none has a date. */
export function spreadOf<File extends Dated>(files: File[]): { oldest: File; newest: File; days: number } | null {
  const dayOf = ({ snapshotDate }: Dated): number => Date.parse(snapshotDate ?? '') / 86_400_000;
  const dated = files.filter(({ snapshotDate }) => snapshotDate).sort((a, b) => dayOf(a) - dayOf(b));
  const [oldest, newest] = [dated[0], dated.at(-1)];
  return oldest && newest ? { oldest, newest, days: dayOf(newest) - dayOf(oldest) } : null;
}

/** The snapshot that these loads make. It is as fresh as its newest file, unless one lags far behind. */
export function snapshotOf(loads: LoadRecord[]): Pick<PublishedBuild, 'source' | 'snapshotDate'> {
  const dump = loads.find(({ originKind }) => originKind);
  if (!dump?.originKind) throw new Error('Nothing has been loaded yet: run a whole build first.');
  const spread = spreadOf(loads);
  const lags = spread && spread.days > MOST_DAYS_APART && isDatedByServer(dump.originKind);
  const snapshotDate = (lags ? spread.oldest : spread?.newest)?.snapshotDate ?? null;
  return { source: dump.originKind, snapshotDate };
}
