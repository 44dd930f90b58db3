import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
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

  // The new rows lie behind the button, which after the last page is gone. So the focus goes to the first of them.
  const asked = useRef<{ button: Element; firstNew: number }>(null);
  useEffect(() => {
    const row = asked.current && list.current?.children[asked.current.firstNew];
    if (!row) return;
    const hasMovedOn = document.activeElement !== asked.current?.button && document.activeElement !== document.body;
    if (!hasMovedOn) row.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    asked.current = null;
  });

  function showMore({ currentTarget }: MouseEvent): void {
    asked.current = { button: currentTarget, firstNew: rows.length };
    void pages.readOn();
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
