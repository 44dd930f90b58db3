import { type LucideIcon, MoveRight, TrendingDown, TrendingUp } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { hereIn, type Progress, progressOf, routeTo } from './game.ts';
import type { Playing } from './use-game.ts';

const PROGRESS: Record<Progress, { words: string; tone: string; Icon: LucideIcon }> = {
  closer: { words: 'Closer', tone: 'good', Icon: TrendingUp },
  level: { words: 'No closer', tone: 'warn', Icon: MoveRight },
  further: { words: 'Further', tone: 'bad', Icon: TrendingDown },
};

export function ProgressBadge({ progress }: { progress: Progress }): ReactNode {
  const { words, tone, Icon } = PROGRESS[progress];
  return (
    <span className={`badge ${tone}`}>
      <Icon aria-hidden /> {words}
    </span>
  );
}

/** The way that the player has come. Each earlier person leads back. */
export function Trail({ game, goBackTo }: Playing): ReactNode {
  if (hereIn(game) === game.from && game.moves.length === 0) {
    return (
      <p className="play-rules small">
        Choose a title, then someone in it: that is one move. Reach {game.to.name} in {game.par} to make par.
      </p>
    );
  }
  const person = (node: Node): ReactNode =>
    node.id === hereIn(game).id ? (
      <NodeName node={node} />
    ) : (
      <button
        type="button"
        className="text-button"
        aria-label={`Back to ${node.name}`}
        onClick={() => goBackTo(node.id)}
      >
        <NodeName node={node} />
      </button>
    );
  return (
    <ol className="play-trail plain-list small" aria-label="Your route" aria-live="polite">
      <li>{person(game.from)}</li>
      {routeTo(game, game.at).map((move) => (
        <Fragment key={move.person.node.id}>
          <li>
            <NodeName node={move.title.node} />
          </li>
          <li>
            {person(move.person.node)} <ProgressBadge progress={progressOf(game, move)} />
          </li>
        </Fragment>
      ))}
      {game.title && (
        <li>
          <NodeName node={game.title.node} />
        </li>
      )}
    </ol>
  );
}
