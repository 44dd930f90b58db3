import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Lists } from '../../../lists/schemas.ts';
import { hasStatus } from '../../shared/fetch-json.ts';
import { useLists } from '../../shared/lists/list-queries.ts';
import { Review } from '../../shared/lists/review.tsx';
import { UploadForm } from '../../shared/lists/upload-form.tsx';
import { useUpload } from '../../shared/lists/use-upload.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { Page } from '../page.tsx';
import { API, StoredList } from './stored-list.tsx';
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
  const upload = useUpload(API);
  const imported = lists.find(({ name }) => name === upload.report?.name);
  return (
    <>
      <div className="card panel list-import">
        <UploadForm upload={upload} fields={['name', 'seen', 'scale', 'dateOrder', 'encoding']} />
        {imported && <Review api={API} list={imported} isOpen />}
      </div>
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

export default function ListsPage(): ReactNode {
  const query = useLists(API);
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
