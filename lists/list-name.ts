import { parse } from 'node:path';
import { AmbiguityError, quote } from './list-error.ts';

const MAX_NAME_LENGTH = 100;

/** Letterboxd puts it in the name of each export. Without it, the next export replaces the same list. */
const EXPORT_TIME = /(?<=^letterboxd-.+)-\d{4}(-\d\d){4}-utc.*$/;

export const tidyListName = (name: string): string => name.trim().normalize('NFC');

/** The name that an import gives its list. Any text will do that can stand in a URL and on one line. */
export function nameForImport(fileName: string, given: string | undefined): string {
  const name = tidyListName(given ?? parse(fileName).name.replace(EXPORT_TIME, ''));
  if (/^\.{0,2}$|[\p{Cc}\p{Cs}]/u.test(name) || name.length > MAX_NAME_LENGTH) {
    throw new AmbiguityError(
      `${quote(name)} cannot name a list. A name has 1 to ${MAX_NAME_LENGTH} characters on one line, not just dots.`,
      'name',
    );
  }
  return name;
}
