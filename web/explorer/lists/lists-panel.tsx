import { Bookmark, Waypoints } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { countOf, formatCount } from '../../../core/format.ts';
import type { ImportReport, ListSummary, Lists } from '../../../lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { useLists } from '../../shared/lists/list-queries.ts';
import { UploadForm } from '../../shared/lists/upload-form.tsx';
import { useUpload } from '../../shared/lists/use-upload.ts';
import { queryClient } from '../../shared/query-client.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { API } from '../client/requests.ts';
import { joinFacts } from '../nodes/describe.ts';
import { FromList, PictureConsent } from '../pictures/consent.tsx';
import { Choice } from '../widgets/choice.tsx';
import { ListTitles } from './list-titles.tsx';
import { MostWatchedPeople } from './most-watched-people.tsx';
import { openList } from './open-list.ts';
import { WatchNext } from './watch-next.tsx';
import './lists.css';

const TABS = { next: 'Watch next', people: 'Most watched', titles: 'Titles' };

/** Kept outside the panel, which closes whenever a node is selected. */
const useChosen = create<{ name?: string; tab: keyof typeof TABS }>(() => ({ tab: 'next' }));

const showImported = ({ name, unmatched, inexact }: ImportReport): void =>
  useChosen.setState({ name, tab: unmatched + inexact > 0 ? 'titles' : 'next' });

function OneList({ list, isNew }: { list: ListSummary; isNew: boolean }): ReactNode {
  const { tab } = useChosen();
  return (
    <>
      <p className="muted small">
        {joinFacts(
          countOf(list.total, 'title'),
          `${formatCount(list.seen)} seen`,
          list.unmatched > 0 && `${formatCount(list.unmatched)} unmatched`,
          list.inexact > 0 && `${formatCount(list.inexact)} not exact`,
        )}
      </p>
      <Choice
        look="tabs"
        label="What to show of the list"
        options={TABS}
        value={tab}
        onChange={(tab) => useChosen.setState({ tab })}
      />
      {tab === 'next' && <WatchNext list={list} />}
      {tab === 'people' && <MostWatchedPeople list={list} />}
      {tab === 'titles' && <ListTitles key={list.name + list.importedAt} list={list} isNew={isNew} />}
    </>
  );
}

function NoLists(): ReactNode {
  return (
    <EmptyState icon={Bookmark} heading="Bring what you have seen">
      <p>Drop your export on this panel, mark a title as seen in its details, or run</p>
      <code>moviesgraph list import diary.csv</code>
      <p>It never leaves this machine.</p>
    </EmptyState>
  );
}

function YourLists({ lists, unreadable }: Lists): ReactNode {
  const upload = useUpload(API, { atOnce: true, onImported: showImported });
  const chosen = useChosen(({ name }) => name);
  const [mostSeen] = lists.toSorted((a, b) => b.seen - a.seen);
  const list = lists.find(({ name }) => name === chosen) ?? mostSeen;
  return (
    <div className="stack lists-panel">
      <UploadForm upload={upload} />
      {unreadable.map((sentence) => (
        <p key={sentence} role="alert" className="note warn small">
          {sentence}
        </p>
      ))}
      {list ? (
        <FromList value>
          <div className="list-choice">
            <select
              className="input"
              aria-label="List"
              value={list.name}
              onChange={({ target }) => useChosen.setState({ name: target.value })}
            >
              {lists.map(({ name }) => (
                <option key={name} value={name}>
                  {name}
                </option>
              ))}
            </select>
            <Button variant="primary" icon={Waypoints} disabled={list.total === 0} onClick={() => openList(list)}>
              Open as a graph
            </Button>
          </div>
          <PictureConsent />
          <OneList list={list} isNew={list.name === upload.report?.name} />
        </FromList>
      ) : (
        <NoLists />
      )}
    </div>
  );
}

export default function ListsPanel(): ReactNode {
  const query = useLists(API);
  // The marks on the canvas must be as new as the lists that are shown beside it.
  useEffect(() => {
    if (query.data) void queryClient.invalidateQueries({ queryKey: ['marks'] }, { cancelRefetch: false });
  }, [query.data]);
  return <QueryView query={query}>{(lists) => <YourLists {...lists} />}</QueryView>;
}
