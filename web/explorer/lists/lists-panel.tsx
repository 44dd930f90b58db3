import { Bookmark, Waypoints } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { countOf, formatCount } from '../../../core/format.ts';
import type { ListSummary, Lists } from '../../../lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { queryClient } from '../../shared/query-client.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { useLists } from '../marks/list-queries.ts';
import { joinFacts } from '../nodes/describe.ts';
import { Choice } from '../widgets/choice.tsx';
import { ListTitles } from './list-titles.tsx';
import { MostWatchedPeople } from './most-watched-people.tsx';
import { openList } from './open-list.ts';
import { WatchNext } from './watch-next.tsx';
import './lists.css';

const TABS = { next: 'Watch next', people: 'Most watched', titles: 'Titles' };

function OneList({ list }: { list: ListSummary }): ReactNode {
  const [tab, setTab] = useState<keyof typeof TABS>('next');
  return (
    <>
      <p className="muted small">
        {joinFacts(
          countOf(list.total, 'title'),
          `${formatCount(list.seen)} seen`,
          list.unmatched > 0 && `${formatCount(list.unmatched)} unmatched`,
        )}
      </p>
      <Choice look="tabs" label="What to show of the list" options={TABS} value={tab} onChange={setTab} />
      {tab === 'next' && <WatchNext list={list} />}
      {tab === 'people' && <MostWatchedPeople list={list} />}
      {tab === 'titles' && <ListTitles list={list} />}
    </>
  );
}

function NoLists(): ReactNode {
  return (
    <EmptyState icon={Bookmark} heading="Bring what you have seen">
      <p>
        Export your ratings, diary or watchlist from IMDb or Letterboxd. Upload it under Lists in the console, or run
      </p>
      <code>moviesgraph list import diary.csv</code>
      <p>It never leaves this machine.</p>
    </EmptyState>
  );
}

function YourLists({ lists, unreadable }: Lists): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const [mostSeen] = lists.toSorted((a, b) => b.seen - a.seen);
  const list = lists.find(({ name }) => name === chosen) ?? mostSeen;
  return (
    <div className="stack lists-panel">
      {unreadable.map((sentence) => (
        <p key={sentence} role="alert" className="note warn small">
          {sentence}
        </p>
      ))}
      {list ? (
        <>
          <div className="list-choice">
            <select
              className="input"
              aria-label="List"
              value={list.name}
              onChange={({ target }) => setChosen(target.value)}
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
          <OneList list={list} />
        </>
      ) : (
        <NoLists />
      )}
    </div>
  );
}

export function ListsPanel(): ReactNode {
  const query = useLists();
  // The marks on the canvas must be as new as the lists that are shown beside it.
  useEffect(() => {
    if (query.data) void queryClient.invalidateQueries({ queryKey: ['marks'] });
  }, [query.data]);
  return <QueryView query={query}>{(lists) => <YourLists {...lists} />}</QueryView>;
}
