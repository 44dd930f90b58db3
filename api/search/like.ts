/** Text that `like` takes literally. */
export const escapeLike = (text: string): string => text.replace(/[\\%_]/g, '\\$&');

/** The `like` pattern for anything that holds the text. */
export const containing = (text: string): string => `%${escapeLike(text)}%`;
