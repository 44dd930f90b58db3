import { parse } from 'node:path';
import { ListError, quote } from './list-error.ts';

const MAX_NAME_LENGTH = 100;

export const tidyListName = (name: string): string => name.trim().normalize('NFC');

/** The name that an import gives its list. Any text will do that can stand in a URL and on one line. */
export function nameForImport(fileName: string, given: string | undefined): string {
  const name = tidyListName(given ?? parse(fileName).name);
  if (/^\.{0,2}$|[\p{Cc}\p{Cs}]/u.test(name) || name.length > MAX_NAME_LENGTH) {
    throw new ListError(
      `${quote(name)} cannot name a list. Pass --name with 1 to ${MAX_NAME_LENGTH} characters on one line, not just dots.`,
    );
  }
  return name;
}
