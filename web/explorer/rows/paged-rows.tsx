import type { ReactNode } from 'react';
import { Button } from '../../shared/button.tsx';
import { ErrorState, LoadingState } from '../../shared/states.tsx';
import type { Pages } from '../client/use-pages.ts';

interface PagedRowsProps {
  pages: Pages<unknown>;
  rows: ReactNode[];
  label?: string;
  /** What to say when there are no rows. */
  empty: string;
}

export function PagedRows({ pages, rows, label, empty }: PagedRowsProps): ReactNode {
  if (pages.error) return <ErrorState error={pages.error} onRetry={pages.refetch} />;
  if (rows.length === 0) return pages.isFetching ? <LoadingState /> : <p className="muted small">{empty}</p>;
  return (
    <>
      <ul className="plain-list" aria-label={label}>
        {rows}
      </ul>
      {pages.hasNextPage && <Button onClick={pages.readOn}>Show more</Button>}
    </>
  );
}
