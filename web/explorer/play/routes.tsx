import type { ReactNode } from 'react';
import type { Paths } from '../../../api/paths/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { narrator } from '../connect/sentence.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { type Game, isSolved, stepsOf, trailOf } from './game.ts';

interface RoutesProps {
  game: Game;
  best: Paths;
  onPoint: (path: string[]) => void;
}

/** The player's route and the best ones, as sentences. */
export function Routes({ game, best, onPoint }: RoutesProps): ReactNode {
  const trail = trailOf(game);
  const own = trail.map(({ id }) => id);
  const edges = stepsOf(game).map(({ edge }) => edge);
  const narrate = narrator({ nodes: [...best.nodes, ...trail], edges: [...best.edges, ...edges] });
  const others = best.paths.filter((path) => path.join() !== own.join());
  const isShortest = isSolved(game) && own.length === best.paths[0]?.length;

  const list = (heading: string, label: string, paths: string[][]): ReactNode => (
    <>
      <h3 className="eyebrow">{heading}</h3>
      <ul className="play-routes plain-list small" aria-label={label}>
        {paths.map((path) => (
          <li key={path.join()} onMouseEnter={() => onPoint(path)} onMouseLeave={() => onPoint([])}>
            {narrate(path).map((part) => (typeof part === 'string' ? part : <NodeName key={part.id} node={part} />))}
          </li>
        ))}
      </ul>
    </>
  );
  const name = isShortest ? 'Just as short' : best.count === 1 ? 'The best route' : 'The best routes';
  const inAll = best.count > best.paths.length ? ` · ${formatCount(best.count)} in all` : '';
  return (
    <>
      {isSolved(game) &&
        list(isShortest && best.count === 1 ? 'Your route, the only one this short' : 'Your route', 'Your route', [
          own,
        ])}
      {others.length > 0 && list(name + inAll, 'Best routes', others)}
    </>
  );
}
