import { useQuery } from '@tanstack/react-query';
import { Flame } from 'lucide-react';
import { lazy, type ReactNode, useMemo, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatDay } from '../../../core/format.ts';
import { LoadBoundary } from '../../shared/load-boundary.tsx';
import { NodeName } from '../nodes/glyph.tsx';
import { type Step, stepsQuery } from '../rows/steps.ts';
import { Choices } from './choices.tsx';
import { streakOn } from './days.ts';
import { Ending } from './ending.tsx';
import { choicesAmong, type Game, hasReached, hereIn, isOver } from './game.ts';
import { Help } from './help.tsx';
import { ROUTES_READ, routesQuery, varied } from './queries.ts';
import { useSavedGames } from './saved-games.ts';
import { Trail } from './trail.tsx';
import { useGame } from './use-game.ts';

const GameCanvas = lazy(() => import('./game-canvas.tsx'));

const FIRST_CLUES = 3;

interface BoardProps {
  /** What the game is saved as. */
  name: string;
  unplayed: Game;
  /** Given for a daily puzzle. */
  day?: string;
}

/** The goal's titles, for working backwards. */
function Clues({ goal, titles = [] }: { goal: Node; titles?: Step[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? titles : titles.slice(0, FIRST_CLUES);
  return (
    <p className="play-clues muted small">
      {shown.length > 0 && `${goal.name} is known for `}
      {shown.map(({ node }, at) => (
        <span key={node.id}>
          {at > 0 && ', '}
          <NodeName node={node} />
        </span>
      ))}{' '}
      {titles.length > FIRST_CLUES && (
        <button type="button" className="text-button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : `and ${titles.length - FIRST_CLUES} more`}
        </button>
      )}
    </p>
  );
}

export function Board({ name, unplayed, day }: BoardProps): ReactNode {
  const playing = useGame(name, unplayed, day);
  const { game } = playing;
  const over = isOver(game);
  const streak = useSavedGames(({ solvedDays }) => (day ? streakOn(day, solvedDays) : 0));
  const [spotlight, setSpotlight] = useState<string[]>([]);

  const steps = useQuery({ ...stepsQuery(hereIn(game).id), enabled: !over });
  const clues = useQuery(stepsQuery(game.to.id)).data;
  const routes = useQuery({ ...routesQuery(game.from.id, game.to.id, ROUTES_READ), select: varied, enabled: over });
  const choices = useMemo(() => steps.data && choicesAmong(game, steps.data), [game, steps.data]);

  function onTap(id: string | null): void {
    if (over || !id) return;
    const step = choices?.find(({ node }) => node.id === id);
    if (step) playing.take(step);
    else if (hasReached(game, id)) playing.goBackTo(id);
  }

  return (
    <>
      <section className="play-board stack" aria-label="Puzzle">
        <p className="eyebrow row">
          {day ? `Daily puzzle · ${formatDay(day, 'medium')}` : 'Challenge'}
          {streak > 0 && (
            <span className="badge warn">
              <Flame aria-hidden /> {countOf(streak, 'day')} in a row
            </span>
          )}
        </p>
        <h2>
          <span>
            <i>From</i> {game.from.name}
          </span>{' '}
          <span>
            <i>to</i> {game.to.name}
          </span>
        </h2>
        {over ? (
          <Ending game={game} routes={routes} daily={day ? { day, streak } : undefined} onPoint={setSpotlight} />
        ) : (
          <>
            <Clues goal={game.to} titles={clues} />
            <Trail {...playing} />
            <Help key={hereIn(game).id} {...playing} />
            <Choices playing={playing} query={steps} choices={choices} />
          </>
        )}
      </section>
      <div className="play-stage">
        <LoadBoundary>
          <GameCanvas
            game={game}
            choices={choices}
            clues={clues}
            routes={over ? routes.data : undefined}
            spotlight={spotlight}
            onTap={onTap}
          />
        </LoadBoundary>
      </div>
    </>
  );
}
