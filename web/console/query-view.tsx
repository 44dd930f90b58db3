import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorState, LoadingState } from '../shared/states.tsx';

interface QueryViewProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Keeps showing what it last had when a refresh fails, and says that it is stale. */
export function QueryView<Data>({ query: { data, error, refetch }, children }: QueryViewProps<Data>): ReactNode {
  if (data === undefined) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  return (
    <>
      {error && (
        <p className="notice" role="alert">
          This page is no longer live. {error.message}
        </p>
      )}
      {children(data)}
    </>
  );
}
