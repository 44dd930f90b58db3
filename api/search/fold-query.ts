import type { Marts } from '../../db/marts.ts';

/** Only so many of a query's words are looked up one by one. The rest still count in its spelling. */
export const MOST_WORDS = 24;

export interface FoldedQuery {
  words: string[];
  /** How often each word occurs in names. A word that none holds is left out. */
  uses: Map<string, number>;
}

// `offset 0` hides the text from the planner, which then keeps one plan, and has it folded once.
const foldSql = (marts: Marts): string => `
  select words, array(
    select (select sum(uses)::integer from ${marts.table('search_words')} where word = typed)
    from unnest(words[:${MOST_WORDS}]) as typed
  ) as uses
  from (
    select string_to_array(imdb.search_key(text), ' ') as words from (select $1::text as text offset 0) as given offset 0
  ) as query`;

/** Folds a query in the database, by the function that folded the names. */
export async function foldQuery(marts: Marts, text: string): Promise<FoldedQuery> {
  const [row] = await marts.query<{ words: string[]; uses: (number | null)[] }>(foldSql(marts), [text]);
  const { words = [], uses = [] } = row ?? {};
  return { words, uses: new Map(words.flatMap((word, at) => (uses[at] ? [[word, uses[at]]] : []))) };
}
