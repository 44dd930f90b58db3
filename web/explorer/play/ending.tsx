import type { UseQueryResult } from '@tanstack/react-query';
import { Check, Copy, Network } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Paths } from '../../../api/paths/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { QueryView } from '../../shared/query-view.tsx';
import { openConnection } from '../actions/connect.ts';
import { NO_FILTERS } from '../scene/filters.ts';
import { connectionOf } from '../scene/scene.ts';
import { takeFocus } from '../widgets/take-focus.ts';
import { type Game, progressOf } from './game.ts';
import { PlayAgain } from './play-again.tsx';
import { resultToPaste, scoreOf, verdictOn } from './result.ts';
import { Routes } from './routes.tsx';
import { ProgressBadge } from './trail.tsx';

function ShareResult({ text }: { text: string }): ReactNode {
  const [copy, setCopy] = useState<'done' | 'by hand'>();
  async function share(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopy('done');
    } catch {
      // A phone on the home network has no HTTPS, and so no clipboard.
      setCopy('by hand');
    }
  }
  return (
    <>
      <Button variant="primary" icon={copy === 'done' ? Check : Copy} aria-live="polite" onClick={share}>
        {copy === 'done' ? 'Copied' : copy ? 'Copy the text below' : 'Copy result, and challenge a friend'}
      </Button>
      {copy && (
        <textarea
          className="play-result small"
          aria-label="Your result"
          rows={5}
          readOnly
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </>
  );
}

interface EndingProps {
  game: Game;
  routes: UseQueryResult<Paths>;
  daily?: { day: string; streak: number };
  onPoint: (path: string[]) => void;
}

export function Ending({ game, routes, daily, onPoint }: EndingProps): ReactNode {
  return (
    <>
      <div className="play-verdict">
        <h3 ref={takeFocus} tabIndex={-1}>
          {verdictOn(game)}
        </h3>
        <p className="chips">
          {game.moves.map((move) => (
            <ProgressBadge key={move.person.node.id} progress={progressOf(game, move)} />
          ))}
        </p>
        <p className="muted small">
          {scoreOf(game)}.{daily && ' A new pair arrives at midnight.'}
        </p>
      </div>
      <ShareResult text={resultToPaste(game, location.origin, daily)} />
      <PlayAgain isDaily={daily !== undefined} />
      <QueryView query={routes}>{(best) => <Routes game={game} best={best} onPoint={onPoint} />}</QueryView>
      <Button icon={Network} onClick={() => openConnection(connectionOf(game.from.id, game.to.id), NO_FILTERS)}>
        Explore these routes
      </Button>
    </>
  );
}
