import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../../shared/fetch-json.ts';
import { EmptyState, ErrorState, LoadingState } from '../../shared/states.tsx';
import { fetchLists, LISTS_KEY } from './list-requests.ts';
import { StoredList } from './stored-list.tsx';
import { UploadForm } from './upload-form.tsx';
import './lists.css';

function Lists(): ReactNode {
  const { data, error, refetch } = useQuery({ queryKey: LISTS_KEY, queryFn: fetchLists });
  if (hasStatus(error, 403) || hasStatus(error, 404)) {
    return (
      <EmptyState icon={Lock} heading="Lists are not served here">
        <p>
          Run <code>moviesgraph start</code>, and open its console at localhost on the same machine.
        </p>
      </EmptyState>
    );
  }
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  return (
    <>
      <UploadForm />
      {data.unreadable.map((sentence) => (
        <p key={sentence} role="alert" className="list-note bad">
          {sentence}
        </p>
      ))}
      {data.lists.length > 0 && (
        <>
          <h2>Your lists</h2>
          <ul className="card plain-list">
            {data.lists.map((list) => (
              <StoredList key={list.name} list={list} />
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function ListsPage(): ReactNode {
  return (
    <div className="stack lists-page">
      <div>
        <h1>Lists</h1>
        <p className="muted">What you have seen and mean to see. It stays on this machine, and outlives every build.</p>
      </div>
      <Lists />
    </div>
  );
}
