import { Bookmark, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMarks } from './use-marks.ts';

/** Says that a title was seen, with the user's rating, or that it waits on a list. */
export function MarkBadge({ id }: { id: string }): ReactNode {
  const mark = useMarks().get(id);
  if (!mark) return null;
  const Icon = mark.seen ? Check : Bookmark;
  const rated = mark.seen && mark.rating !== null;
  const words = rated ? `Seen, and rated ${mark.rating} by you` : mark.seen ? 'Seen' : 'On your list';
  return (
    <span className={mark.seen ? 'badge good' : 'badge'} role="img" aria-label={words} title={words}>
      <Icon aria-hidden />
      {rated && mark.rating}
    </span>
  );
}
