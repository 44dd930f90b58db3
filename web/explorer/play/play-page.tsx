import { useQuery } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState, ErrorState, LoadingState } from '../../shared/states.tsx';
import { useTitle } from '../widgets/use-title.ts';
import { Board } from './board.tsx';
import { useToday } from './days.ts';
import { newGame } from './game.ts';
import { puzzleQuery, routesQuery } from './queries.ts';
import { useSavedGames } from './saved-games.ts';
import './play.css';

const TO_TODAY = (
  <Link className="button" href="/play">
    Play today's puzzle
  </Link>
);

function Daily(): ReactNode {
  const day = useToday();
  const query = useQuery({ ...puzzleQuery(day), select: newGame });
  return <QueryView query={query}>{(game) => <Board key={day} name={day} day={day} unplayed={game} />}</QueryView>;
}

function Challenge({ from, to }: { from: string; to: string }): ReactNode {
  const day = useToday();
  const query = useQuery(routesQuery(from, to));
  const todays = useQuery(puzzleQuery(day));
  const begun = useSavedGames(({ games }) => games[day]) ?? todays.data;

  // A pasted result leads here, and its pair should count towards a friend's streak too.
  if (begun?.from.id === from && begun.to.id === to) return <Daily />;
  if (todays.isPending) return <LoadingState />;
  if (query.error && !query.data) {
    return (
      <div className="state">
        <ErrorState error={query.error} onRetry={query.refetch} />
        {TO_TODAY}
      </div>
    );
  }
  return (
    <QueryView query={query}>
      {({ nodes, degrees }) => {
        const [start, goal] = [from, to].map((end) => nodes.find(({ id, type }) => id === end && type === 'person'));
        if (start && goal && degrees) {
          const name = `${from} ${to}`;
          return <Board key={name} name={name} unplayed={newGame({ from: start, to: goal, par: degrees })} />;
        }
        return (
          <EmptyState icon={Unlink} heading="This pair cannot be played">
            <p>
              {start && goal && degrees === null
                ? `No path joins ${start.name} and ${goal.name} in this catalogue.`
                : 'A puzzle needs two different people.'}
            </p>
            {TO_TODAY}
          </EmptyState>
        );
      }}
    </QueryView>
  );
}

/** `/play` is the day's puzzle, and `/play?from=…&to=…` any other pair. */
export default function PlayPage(): ReactNode {
  const [parameters] = useSearchParams();
  const [from, to] = [parameters.get('from'), parameters.get('to')];
  useTitle('Play');
  return <main className="play">{from && to ? <Challenge from={from} to={to} /> : <Daily />}</main>;
}
