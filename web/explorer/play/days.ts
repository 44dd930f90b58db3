import { useSyncExternalStore } from 'react';

const DAY_MS = 86_400_000;

/** In the player's own time zone. Swedish writes a day as ISO 8601 does. */
const today = (): string => new Date().toLocaleDateString('sv');

function onReturn(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** A tab that was left open overnight turns to the new day when its player comes back to it. */
export const useToday = (): string => useSyncExternalStore(onReturn, today);

export const daysBefore = (day: string, count: number): string =>
  new Date(Date.parse(day) - count * DAY_MS).toISOString().slice(0, 10);

/** The days solved in a row. A streak lasts until a day ends unsolved, so `day` itself may still be open. */
export function streakOn(day: string, solvedDays: string[]): number {
  const solved = new Set(solvedDays);
  const last = solved.has(day) ? day : daysBefore(day, 1);
  let streak = 0;
  while (solved.has(daysBefore(last, streak))) streak++;
  return streak;
}
