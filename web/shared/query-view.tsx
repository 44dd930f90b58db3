import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorState, LoadingState } from './states.tsx';

interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  /** What to say while it loads. */
  waiting?: string;
  children: (data: Data) => ReactNode;
}

/** Keeps showing what it last had when a refresh fails, and says that it is stale. */
export function QueryView<Data>({
  query: { data, error, refetch },
  waiting,
  children,
}: QueryViewProps<Data>): ReactNode {
  if (data === undefined)
    return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState>{waiting}</LoadingState>;
  return (
    <>
      {error && (
        <p className="note warn small" role="alert">
          This is no longer live. {error.message}
        </p>
      )}
      {children(data)}
    </>
  );
}
