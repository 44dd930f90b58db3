/** Text that `like` takes literally. */
export const escapeLike = (text: string): string => text.replace(/[\\%_]/g, '\\$&');

/** The `like` pattern for anything that holds the text. */
export const containing = (text: string): string => `%${escapeLike(text)}%`;

/** A prefix test between two SQL expressions, as a range: `like` uses a btree only if the planner sees the prefix. */
export const startsWith = (text: string, prefix: string): string =>
  `${text} >= ${prefix} and ${text} < ${prefix} || chr(1114111)`;
