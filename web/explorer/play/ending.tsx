import type { UseQueryResult } from '@tanstack/react-query';
import { Check, Copy, Network } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import type { Paths } from '../../../api/paths/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { QueryView } from '../../shared/query-view.tsx';
import { openConnection } from '../actions/connect.ts';
import { narrator } from '../connect/sentence.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { NO_FILTERS } from '../scene/filters.ts';
import { connectionOf } from '../scene/scene.ts';
import { takeFocus } from '../widgets/take-focus.ts';
import { type Game, isSolved, routeTo, trailOf } from './game.ts';
import { PlayAgain } from './play-again.tsx';
import { resultToPaste, scoreOf, verdictOn } from './result.ts';

function Result({ text }: { text: string }): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    // A phone on the home network has no HTTPS, and so no clipboard. The selected text can be copied by hand.
    const select = (): void => box.current?.select();
    if (navigator.clipboard) navigator.clipboard.writeText(text).then(() => setCopied(true), select);
    else select();
  }
  return (
    <>
      <textarea ref={box} className="play-result small" aria-label="Your result" rows={5} readOnly value={text} />
      <Button variant="primary" icon={copied ? Check : Copy} aria-live="polite" onClick={copy}>
        {copied ? 'Copied' : 'Copy, and challenge a friend'}
      </Button>
    </>
  );
}

interface RoutesProps {
  game: Game;
  best: Paths;
  onPoint: (path: string[]) => void;
}

function Routes({ game, best, onPoint }: RoutesProps): ReactNode {
  const trail = trailOf(game);
  const own = trail.map(({ id }) => id);
  const edges = routeTo(game, game.at).flatMap(({ title, person }) => [title.edge, person.edge]);
  const narrate = narrator({ nodes: [...best.nodes, ...trail], edges: [...best.edges, ...edges] });
  const others = best.paths.filter((path) => path.join() !== own.join());
  const madePar = isSolved(game) && own.length === best.paths[0]?.length;

  const route = (path: string[]): ReactNode => (
    <li key={path.join()} onMouseEnter={() => onPoint(path)} onMouseLeave={() => onPoint([])}>
      {narrate(path).map((part) => (typeof part === 'string' ? part : <NodeName key={part.id} node={part} />))}
    </li>
  );
  return (
    <>
      {isSolved(game) && (
        <>
          <h3 className="eyebrow">
            {madePar && best.count === 1 ? 'Your route, the only one this short' : 'Your route'}
          </h3>
          <ul className="play-routes plain-list small">{route(own)}</ul>
        </>
      )}
      {others.length > 0 && (
        <>
          <h3 className="eyebrow">
            {madePar ? 'Just as short' : best.count === 1 ? 'The best route' : 'The best routes'}
            {best.count > best.paths.length && ` · ${formatCount(best.count)} in all`}
          </h3>
          <ul className="play-routes plain-list small" aria-label="Best routes">
            {others.map(route)}
          </ul>
        </>
      )}
    </>
  );
}

interface EndingProps extends Omit<RoutesProps, 'best'> {
  routes: UseQueryResult<Paths>;
  daily?: { day: string; streak: number };
}

export function Ending({ game, routes, daily, onPoint }: EndingProps): ReactNode {
  return (
    <>
      <div className="play-verdict">
        <h3 ref={takeFocus} tabIndex={-1}>
          {verdictOn(game)}
        </h3>
        <p className="muted small">
          {scoreOf(game)}.{daily && ' A new pair arrives at midnight.'}
        </p>
      </div>
      <Result text={resultToPaste(game, location.origin, daily)} />
      <QueryView query={routes}>{(best) => <Routes game={game} best={best} onPoint={onPoint} />}</QueryView>
      <Button icon={Network} onClick={() => openConnection(connectionOf(game.from.id, game.to.id), NO_FILTERS)}>
        Explore these routes
      </Button>
      <PlayAgain isDaily={daily !== undefined} />
    </>
  );
}
