/** Text that `like` takes literally. */
export const escapeLike = (text: string): string => text.replace(/[\\%_]/g, '\\$&');

/** The `like` pattern for anything that holds the text. */
export const containing = (text: string): string => `%${escapeLike(text)}%`;

/** In SQL, sorts after any text that a prefix begins. `like` uses a btree only if the planner sees the prefix. */
export const LAST_CHARACTER = 'chr(1114111)';
