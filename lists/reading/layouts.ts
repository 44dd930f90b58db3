import { AmbiguityError } from '../list-error.ts';
import type { Layout } from '../schemas.ts';
import { headingKey } from './columns.ts';

export const EXPORT_HEADINGS = ['IMDb ID', 'Title', 'Year', 'Rating out of 10', 'Date', 'Seen'];

interface LayoutRules {
  label: string;
  /** A header has this layout when it holds all the headings of any one of these. */
  signatures: string[][];
  scale?: number;
  /** What tells that its titles were seen. Unless all were, a name such as "watchlist" tells that none was. */
  seen: 'all' | 'by-name' | 'by-name-or-row' | 'by-row';
}

/** In the order in which they are tried. */
export const LAYOUTS: Record<Layout, LayoutRules> = {
  moviesgraph: { label: 'a MoviesGraph export', signatures: [EXPORT_HEADINGS], scale: 10, seen: 'by-row' },
  // The watchlist has this layout too, and until 2017 so did the ratings.
  'imdb-list': { label: 'an IMDb list', signatures: [['Const', 'Position']], scale: 10, seen: 'by-row' },
  'imdb-ratings': { label: 'IMDb ratings', signatures: [['Const', 'Your Rating']], scale: 10, seen: 'all' },
  'letterboxd-diary': {
    label: 'a Letterboxd diary',
    signatures: [
      ['Letterboxd URI', 'Watched Date'],
      ['Name', 'Rewatch', 'Tags', 'Watched Date'],
    ],
    scale: 5,
    seen: 'all',
  },
  'letterboxd-ratings': {
    label: 'Letterboxd ratings',
    signatures: [['Letterboxd URI', 'Rating']],
    scale: 5,
    seen: 'all',
  },
  'letterboxd-films': { label: 'Letterboxd films', signatures: [['Letterboxd URI']], seen: 'by-name' },
  'letterboxd-list': {
    label: 'a Letterboxd list',
    signatures: [['Position', 'Name', 'Year', 'URL', 'Description']],
    seen: 'by-row',
  },
  sheet: { label: 'a plain sheet', signatures: [], seen: 'by-name-or-row' },
};

export function recogniseLayout(keys: string[]): Layout {
  const fits = (signature: string[]): boolean => signature.every((heading) => keys.includes(headingKey(heading)));
  return (Object.keys(LAYOUTS) as Layout[]).find((layout) => LAYOUTS[layout].signatures.some(fits)) ?? 'sheet';
}

function seenByName(name: string): boolean | undefined {
  const words = name.toLowerCase().replace(/\P{L}+/gu, ' ');
  if (/watch ?list|\bto (watch|see)\b|\b(un|(not|never|haven ?t|to be) )(seen|watched)\b/.test(words)) return false;
  return /\b(watched|seen|diary)\b/.test(words) ? true : undefined;
}

/** Whether all of a file's titles were seen, or none; undefined leaves it to each row. */
export function seenByFile(layout: Layout, names: string[]): boolean | undefined {
  const rule = LAYOUTS[layout].seen;
  if (rule === 'all') return true;
  const seen = names.map(seenByName).find((answer) => answer !== undefined);
  if (seen === undefined && rule === 'by-name') {
    throw new AmbiguityError(
      "Letterboxd's watched films and its watchlist have the same columns, and this file's name does not say which it is.",
      'seen',
    );
  }
  // A list of "films everyone should have seen" says nothing of what its maker has.
  return seen && rule === 'by-row' ? undefined : seen;
}
