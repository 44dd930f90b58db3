import type { Choice, RowTitle } from './schemas.ts';

/** Equal for the rows that name a title in the same way: its rewatches, and its row in the next import. */
export const identityOf = ({ id, name, year, kind }: RowTitle): string => id ?? `${year} ${kind} ${name}`;

/** The choices, with newer ones in place of any for the same rows. Without newer ones it is the same array. */
export function mergeChoices(choices: Choice[], newer: Choice[]): Choice[] {
  if (newer.length === 0) return choices;
  const replaced = new Set(newer.map(({ row }) => identityOf(row)));
  return [...choices.filter(({ row }) => !replaced.has(identityOf(row))), ...newer];
}

/** Gives the id that the user chose for a row, null if they refused every title, and undefined if they did neither. */
export function chooserOf(choices: Choice[]): (row: RowTitle) => string | null | undefined {
  const titles = new Map(choices.map(({ row, title }) => [identityOf(row), title]));
  return (row) => (titles.size > 0 ? titles.get(identityOf(row)) : undefined);
}
