import type { Node } from '../../../api/nodes/schemas.ts';
import type { Paths } from '../../../api/paths/schemas.ts';
import { kindName } from '../nodes/describe.ts';
import { type Game, hereIn, movesLeft, trailOf } from './game.ts';

export interface Hint {
  words: string;
  /** Whether asking again here would tell no more. */
  isLast: boolean;
}

function clueTo(node: Node): string {
  const initial = `begins with “${[...node.name.replace(/^(The|An?) /, '')][0]}”`;
  if (node.type === 'person') return `Look for someone whose name ${initial}.`;
  const year = node.year ? ` from ${node.year}` : '';
  return `Look for a ${kindName(node.kind).replace(/^(?!TV)./, (first) => first.toLowerCase())}${year} that ${initial}.`;
}

export const hintsTakenHere = (game: Game): number => game.hints.filter((id) => id === hereIn(game).id).length;

/** A clue to the next step of the best route from here; asked again, its name. */
export function hintFrom(game: Game, { paths, nodes, degrees }: Paths): Hint {
  const next = nodes.find(({ id }) => id === paths[0]?.[1]);
  if (!next || (game.title && (degrees ?? 0) > movesLeft(game, game.at))) {
    return { words: 'Nobody here is any closer. Go back, and try another title.', isLast: true };
  }
  if (trailOf(game).some(({ id }) => id === next.id)) {
    return { words: 'The shortest way on lies behind you. Go back along your route.', isLast: true };
  }
  return hintsTakenHere(game) > 1
    ? { words: `Try ${next.name}.`, isLast: true }
    : { words: clueTo(next), isLast: false };
}
