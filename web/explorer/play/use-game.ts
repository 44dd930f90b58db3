import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { Step } from '../rows/steps.ts';
import { type Game, goBack, play } from './game.ts';
import { routesQuery } from './queries.ts';
import { saveGame, useSavedGames } from './saved-games.ts';

export interface Playing {
  game: Game;
  /** Looks into a title, or moves on to a person. */
  take(step: Step): void;
  goBackTo(id: string): void;
  change(part: Partial<Game>): void;
  /** Why the last move could not be made. It was not counted. */
  error: Error | null;
}

/** A game that has begun keeps its pair, even if a new build would choose another. */
export function useGame(name: string, unplayed: Game, day?: string): Playing {
  const client = useQueryClient();
  const game = useSavedGames(({ games }) => games[name]) ?? unplayed;
  const move = useMutation({
    mutationFn: ({ node }: Step) => client.fetchQuery(routesQuery(node.id, game.to.id)),
  });

  function save(next: Game): void {
    // This also lets go of a move that is still on its way, which would undo what the player did since.
    move.reset();
    saveGame(name, next, day);
  }
  return {
    game,
    take(step) {
      if (step.node.type === 'title') save({ ...game, title: step });
      else move.mutate(step, { onSuccess: ({ degrees }) => save(play(game, step, degrees ?? game.par)) });
    },
    goBackTo: (id) => save(goBack(game, id)),
    change: (part) => save({ ...game, ...part }),
    error: move.error,
  };
}
