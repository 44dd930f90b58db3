import { formatId, parseId } from '../../core/ids.ts';
import { ListError } from '../list-error.ts';
import { type Cell, describeCell } from './cell.ts';

/** An id as such, or inside a link. Under a heading that names IMDb, a spreadsheet may have left only its digits. */
export function parseTitleId(cell: Cell): string | null {
  if (/^nm\d+$/i.test(cell.text)) {
    throw new ListError(`${describeCell(cell)}, which is a person. Only lists of titles can be imported.`);
  }
  const pattern = /const|imdb.*id/i.test(cell.heading) ? /(?:\btt|^(?=\d+$))(\d+)\b/i : /\btt(\d+)\b/i;
  const digits = pattern.exec(cell.text)?.[1];
  const id = digits && formatId('title', Number(digits));
  return id && parseId(id) ? id : null;
}

/** One line of composed text, however it was typed or pasted. */
export const tidyName = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/** "Heat (1995)", as people write it in their own sheets. */
export function splitYear(text: string): { name: string; year: number | null } {
  const [, name, year] = /^(.+) \(((?:18|19|20)\d\d)\)$/.exec(text) ?? [];
  return name ? { name, year: Number(year) } : { name: text, year: null };
}
