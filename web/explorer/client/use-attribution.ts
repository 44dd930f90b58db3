import { formatDay } from '../../../core/format.ts';
import { useMeta } from './queries.ts';

/** Whose data this is, and of what day. */
export function useAttribution(): string {
  const meta = useMeta();
  if (!meta) return '';
  const dated = meta.snapshotDate ? 'Snapshot of' : 'Built on';
  const imdb = `${meta.attribution} ${dated} ${formatDay(meta.snapshotDate ?? meta.builtAt, 'long')}.`;
  return [imdb, ...new Set(meta.facts.flatMap(({ attribution }) => attribution ?? []))].join(' ');
}
