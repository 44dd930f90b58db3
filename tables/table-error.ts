/** A file that cannot be read as a table. The message is a clause, for the caller to set in a sentence of its own. */
export class TableError extends Error {
  /** The option that would settle it. Callers name it in their users' words: a flag, a setting or a form's field. */
  readonly option?: 'encoding' | 'entry' | 'sheet' | 'rows';

  constructor(message: string, { option, cause }: { option?: TableError['option']; cause?: unknown } = {}) {
    super(message, { cause });
    this.option = option;
  }
}

/** The start of some text from a file, safe to store and to print at a terminal. */
export function excerpt(text: string, length: number): string {
  const start = text.length > length ? `${text.slice(0, length)}…` : text;
  return start.replace(/(?!\t)[\p{Control}\p{Surrogate}]/gu, '\ufffd');
}

/** Names from a file, as a message lists them. */
export const listNames = (names: string[]): string => excerpt(names.join(', '), 300);

export const emptyFile = (): TableError => new TableError('the file is empty');

export const tooLarge = (maxBytes: number): TableError =>
  new TableError(`the file's content is larger than ${maxBytes / 1e6} MB, which is the limit`);
