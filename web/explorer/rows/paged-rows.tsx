import { type ReactNode, useRef } from 'react';
import { Button } from '../../shared/button.tsx';
import { ErrorState, LoadingState } from '../../shared/states.tsx';
import type { Pages } from '../client/use-pages.ts';

interface PagedRowsProps {
  pages: Pages<unknown>;
  rows: ReactNode[];
  label?: string;
  className?: string;
  /** What to say when there are no rows. */
  empty: ReactNode;
}

export function PagedRows({ pages, rows, label, className = '', empty }: PagedRowsProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const retry = pages.isFetchNextPageError ? pages.readOn : pages.refetch;

  async function showMore(): Promise<void> {
    const [button, firstNew] = [document.activeElement, rows.length];
    await pages.readOn();
    // The new rows lie behind the button, which after the last page is gone.
    requestAnimationFrame(() => {
      if (document.activeElement !== button && document.activeElement !== document.body) return;
      list.current?.children[firstNew]?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    });
  }

  if (rows.length === 0) {
    if (pages.isFetching) return <LoadingState />;
    return pages.error ? (
      <ErrorState error={pages.error} onRetry={retry} />
    ) : (
      <div className="muted small">{empty}</div>
    );
  }
  return (
    <>
      <ul ref={list} className={`plain-list ${className}`} aria-label={label}>
        {rows}
      </ul>
      {pages.error && !pages.isFetching && (
        <p className="note bad small" role="alert">
          {pages.error.message}
        </p>
      )}
      {pages.hasNextPage && !pages.isPlaceholderData && (
        <Button onClick={showMore}>{pages.isFetchNextPageError ? 'Try again' : 'Show more'}</Button>
      )}
    </>
  );
}
