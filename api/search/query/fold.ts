import type { Marts } from '../../../db/marts.ts';

const ASCII_OR_ACCENTED = /^[ -~\u00c0-\u017f]*$/;
const ASCII = /^[ -~]*$/;

/** What `imdb.search_key` makes of plain Latin text, without the trip to the database. Other text gives nothing. */
export function foldPlain(text: string): string | undefined {
  const letters = text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  if (!ASCII_OR_ACCENTED.test(text) || !ASCII.test(letters)) return undefined;
  const words = letters.toLowerCase().replace(/['`]/g, '').replaceAll('&', ' and ');
  return words.replace(/[^a-z0-9]+/g, ' ').trim() || undefined;
}

/** Folds texts as the names were folded. */
export async function fold(marts: Marts, texts: string[]): Promise<string[]> {
  const plain = texts.map(foldPlain);
  if (plain.every((key) => key !== undefined)) return plain;
  const rows = await marts.query<{ key: string }>(
    'select imdb.search_key(text) as key from unnest((select $1::text[])) as text',
    [texts],
  );
  return rows.map(({ key }) => key);
}
