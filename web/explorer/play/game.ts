import type { Node } from '../../../api/nodes/schemas.ts';
import type { Step } from '../rows/steps.ts';

/** From one person, through a title, to another. */
export interface Move {
  from: string;
  title: Step;
  person: Step;
  /** The fewest moves from its person to the goal. */
  left: number;
}

/** One attempt at a puzzle, as plain data that the browser keeps. */
export interface Game {
  from: Node;
  to: Node;
  par: number;
  /** In the order played, dead ends too. Each reaches a new person, so they form a tree. */
  moves: Move[];
  /** The person whom the player has reached, or gone back to. */
  at: string;
  /** The title that the player is looking into, which is free until they choose one of its people. */
  title: Step | null;
  /** For each hint taken, the node where the player stood. */
  hints: string[];
  gaveUp: boolean;
}

export type Progress = 'closer' | 'level' | 'further';

export const newGame = ({ from, to, par }: Pick<Game, 'from' | 'to' | 'par'>): Game => ({
  from,
  to,
  par,
  moves: [],
  at: from.id,
  title: null,
  hints: [],
  gaveUp: false,
});

export const isSolved = (game: Game): boolean => game.at === game.to.id;

export const isOver = (game: Game): boolean => game.gaveUp || isSolved(game);

const moveTo = (game: Game, id: string): Move | undefined => game.moves.find(({ person }) => person.node.id === id);

export const hasReached = (game: Game, id: string): boolean => id === game.from.id || moveTo(game, id) !== undefined;

/** The moves from the start to a person, without the dead ends. */
export function routeTo(game: Game, id: string): Move[] {
  const move = moveTo(game, id);
  return move ? [...routeTo(game, move.from), move] : [];
}

/** The steps from the start to where the player stands. */
export const stepsOf = (game: Game): Step[] =>
  routeTo(game, game.at)
    .flatMap(({ title, person }) => [title, person])
    .concat(game.title ?? []);

export const trailOf = (game: Game): Node[] => [game.from, ...stepsOf(game).map(({ node }) => node)];

/** The steps that lead off the trail, with the goal first. */
export function choicesAmong(game: Game, steps: Step[]): Step[] {
  const trail = new Set(trailOf(game).map(({ id }) => id));
  const isGoal = ({ node }: Step): number => Number(node.id === game.to.id);
  return steps.filter(({ node }) => !trail.has(node.id)).sort((a, b) => isGoal(b) - isGoal(a));
}

export const hereIn = (game: Game): Node => trailOf(game).at(-1) ?? game.from;

export const movesLeft = (game: Game, id: string): number => moveTo(game, id)?.left ?? game.par;

export function progressOf(game: Game, { from, left }: Move): Progress {
  const before = movesLeft(game, from);
  if (left === before) return 'level';
  return left < before ? 'closer' : 'further';
}

export const goBack = (game: Game, id: string): Game =>
  hasReached(game, id) ? { ...game, at: id, title: null } : game;

/** Choosing someone who was reached before is going back to them, and costs no move. */
export function play(game: Game, person: Step, left: number): Game {
  if (!game.title || hasReached(game, person.node.id)) return goBack(game, person.node.id);
  const move = { from: game.at, title: game.title, person, left };
  return { ...game, moves: [...game.moves, move], at: person.node.id, title: null };
}
