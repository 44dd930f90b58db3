import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Lists } from '../../../lists/schemas.ts';
import { hasStatus } from '../../shared/fetch-json.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { Page } from '../page.tsx';
import { fetchLists, LISTS_KEY } from './list-requests.ts';
import { StoredList } from './stored-list.tsx';
import { UploadForm } from './upload-form.tsx';
import './lists.css';

function NotServed(): ReactNode {
  return (
    <EmptyState icon={Lock} heading="Lists are not served here">
      <p>
        Run <code>moviesgraph start</code>, and open its console at localhost on the same machine.
      </p>
    </EmptyState>
  );
}

function YourLists({ lists, unreadable }: Lists): ReactNode {
  return (
    <>
      <UploadForm />
      {unreadable.map((sentence) => (
        <p key={sentence} role="alert" className="note bad">
          {sentence}
        </p>
      ))}
      {lists.length > 0 && (
        <section className="card panel">
          <h2>Your lists</h2>
          <ul className="plain-list">
            {lists.map((list) => (
              <StoredList key={list.name} list={list} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

export function ListsPage(): ReactNode {
  const query = useQuery({ queryKey: LISTS_KEY, queryFn: fetchLists });
  const isRefused = hasStatus(query.error, 403) || hasStatus(query.error, 404);
  return (
    <Page
      heading="Lists"
      lead="What you have seen and mean to see. It stays on this machine, and outlives every build."
    >
      {isRefused ? <NotServed /> : <QueryView query={query}>{(lists) => <YourLists {...lists} />}</QueryView>}
    </Page>
  );
}
