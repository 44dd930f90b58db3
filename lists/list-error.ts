import { excerpt } from '../tables/table-error.ts';
import type { ImportOption } from './schemas.ts';

const FLAGS: Record<ImportOption, string> = {
  name: '--name NAME',
  seen: '--seen yes or --seen no',
  scale: '--scale 5, --scale 10 or --scale 100',
  dateOrder: '--date-order dmy, --date-order mdy or --date-order ymd',
  encoding: '--encoding NAME, such as windows-1252 or utf-16le, or save the file as UTF-8',
  entry: '--entry NAME',
  sheet: '--sheet NAME',
  profile: '--profile NAME, or --profile all',
};

/** A fault in what the user gave, which only they can mend. */
export class ListError extends Error {}

/** A file that can be read in more than one way. The command names the flag; the form shows `doubt` and a choice. */
export class AmbiguityError extends ListError {
  readonly doubt: string;
  readonly option: ImportOption;

  constructor(doubt: string, option: ImportOption) {
    super(`${doubt} Pass ${FLAGS[option]}.`);
    this.doubt = doubt;
    this.option = option;
  }
}

export class UnknownListError extends ListError {
  constructor(name: string) {
    super(`There is no list named ${quote(name)}.`);
  }
}

/** A user's text inside a message: bounded, and with nothing that a terminal would obey. */
export const quote = (text: string): string => `"${excerpt(text, 120)}"`;
