import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { type Game, isSolved } from './game.ts';

interface SavedGames {
  /** By day for a daily puzzle, and by both ids for any other. The one played last comes last. */
  games: Record<string, Game>;
  solvedDays: string[];
}

const GAMES_KEPT = 30;

/** Kept in this browser alone. */
export const useSavedGames = create<SavedGames>()(
  persist((): SavedGames => ({ games: {}, solvedDays: [] }), { name: 'moviesgraph.play' }),
);

// Otherwise a move in this tab would overwrite what was played in another.
addEventListener('storage', () => void useSavedGames.persist.rehydrate());

/** `day` is given for a daily puzzle, which counts towards the streak. */
export function saveGame(key: string, game: Game, day?: string): void {
  useSavedGames.setState(({ games, solvedDays }) => {
    const others = Object.entries(games).filter(([other]) => other !== key);
    return {
      games: Object.fromEntries([...others, [key, game]].slice(-GAMES_KEPT)),
      solvedDays: day && isSolved(game) ? [...new Set([...solvedDays, day])] : solvedDays,
    };
  });
}
