import { Bookmark, Waypoints } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { ListSummary } from '../../../api/lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { countOf, formatCount } from '../../shared/format.ts';
import { queryClient } from '../../shared/query-client.ts';
import { EmptyState, ErrorState, LoadingState } from '../../shared/states.tsx';
import { joinFacts } from '../nodes/describe.ts';
import { useLists } from './list-queries.ts';
import { ListTitles } from './list-titles.tsx';
import { MostWatchedPeople } from './most-watched-people.tsx';
import { openList } from './open-list.ts';
import { WatchNext } from './watch-next.tsx';
import './lists.css';

const VIEWS = { 'Watch next': WatchNext, 'Most watched': MostWatchedPeople, Titles: ListTitles };
type ViewName = keyof typeof VIEWS;

function OneList({ list }: { list: ListSummary }): ReactNode {
  const [viewName, setViewName] = useState<ViewName>('Watch next');
  const View = VIEWS[viewName];
  return (
    <>
      <p className="muted list-counts">
        {joinFacts(
          countOf(list.total, 'title'),
          `${formatCount(list.seen)} seen`,
          list.unmatched > 0 && `${formatCount(list.unmatched)} unmatched`,
        )}
      </p>
      <fieldset className="list-views" aria-label="What to show of the list">
        {(Object.keys(VIEWS) as ViewName[]).map((name) => (
          <Button key={name} variant="quiet" aria-pressed={name === viewName} onClick={() => setViewName(name)}>
            {name}
          </Button>
        ))}
      </fieldset>
      <View list={list} />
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

export function ListsPanel(): ReactNode {
  const { data, error, refetch } = useLists();
  const [chosen, setChosen] = useState<string>();
  // The marks on the canvas must be as new as the lists that are shown beside it.
  useEffect(() => {
    if (data) void queryClient.invalidateQueries({ queryKey: ['marks'] });
  }, [data]);
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <LoadingState />;

  const [mostSeen] = data.lists.toSorted((a, b) => b.seen - a.seen);
  const list = data.lists.find(({ name }) => name === chosen) ?? mostSeen;
  return (
    <div className="stack lists-panel">
      {data.unreadable.map((sentence) => (
        <p key={sentence} role="alert" className="list-warning">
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
              {data.lists.map(({ name }) => (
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
