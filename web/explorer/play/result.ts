import { countOf, formatDay } from '../../../core/format.ts';
import { joinFacts } from '../nodes/describe.ts';
import { type Game, isSolved, type Progress, progressOf } from './game.ts';

const SQUARES: Record<Progress, string> = { closer: '🟩', level: '🟨', further: '🟥' };

export const challengePath = (from: string, to: string): string => `/play?from=${from}&to=${to}`;

export function verdictOn(game: Game): string {
  if (!isSolved(game)) return 'This one got away';
  const over = game.moves.length - game.par;
  if (over > 0) return `${over} over par`;
  return game.hints.length > 0 ? 'On par' : 'A perfect take';
}

export const scoreOf = (game: Game): string =>
  joinFacts(
    `${isSolved(game) ? 'Solved in' : 'Gave up after'} ${countOf(game.moves.length, 'move')}`,
    `par ${game.par}`,
    game.hints.length > 0 && countOf(game.hints.length, 'hint'),
  );

/** It names the two ends, and nothing between them. Its link leads to the same pair on any later day. */
export function resultToPaste(game: Game, origin: string, daily?: { day: string; streak: number }): string {
  return [
    joinFacts('MoviesGraph', daily && formatDay(daily.day, 'medium')),
    `${game.from.name} → ${game.to.name}`,
    `🎬${game.moves.map((move) => SQUARES[progressOf(game, move)]).join('')}${isSolved(game) ? '⭐' : '🏳️'}`,
    joinFacts(scoreOf(game), daily && daily.streak > 1 && isSolved(game) && `${daily.streak} days in a row`),
    origin + challengePath(game.from.id, game.to.id),
  ].join('\n');
}
