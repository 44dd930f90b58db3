// COPY's text format, in which a database's rows are kept: tabs part the fields, and an empty one is null.

const ESCAPES: Record<string, string> = {
  '\\': '\\',
  '\b': 'b',
  '\f': 'f',
  '\n': 'n',
  '\r': 'r',
  '\t': 't',
  '\v': 'v',
};
const CHARACTERS = Object.fromEntries(Object.entries(ESCAPES).map(([character, letter]) => [letter, character]));

const escapeCopy = (text: string): string => text.replace(/[\\\n\r\t]/g, (character) => `\\${ESCAPES[character]}`);

export const copyLine = (fields: string[]): string => `${fields.map(escapeCopy).join('\t')}\n`;

export const unescapeCopy = (field: string): string =>
  field.replace(/\\(.)/g, (_, letter: string) => CHARACTERS[letter] ?? letter);
