import type { Row } from '../../tables/table.ts';
import { AmbiguityError } from '../list-error.ts';
import type { Layout } from '../schemas.ts';
import { type Columns, type Field, headingKey } from './columns.ts';

export const EXPORT_HEADINGS = ['IMDb ID', 'Title', 'Year', 'Rating out of 10', 'Date', 'Seen'];

export interface LayoutRules {
  label: string;
  /** A header has this layout when it holds all the headings of any one of these. */
  signatures: string[][];
  scale?: number;
  /** What tells that its titles were seen: nothing, as all were; a name such as "watchlist"; or each row. */
  seen: 'all' | 'by-name' | 'by-name-or-row' | 'by-row';
  /** The kind of all its titles. */
  kind?: string;
  /** Headings that mean a field in this layout alone. */
  headings?: Partial<Record<Field, RegExp>>;
  /** Its rows name episodes, as "Series: Season 2: Episode". */
  hasEpisodes?: true;
  /** Whether a row is no viewing. */
  leavesOut?(row: Row, columns: Columns): boolean;
  /** A row's rating, where it is not simply a column's. */
  ratingOf?(row: Row, columns: Columns): string | undefined;
}

const LETTERBOXD = { scale: 5, seen: 'all', kind: 'likelyFilm' } as const;
/** A viewing that names no season is most often a film's. */
const NETFLIX = { seen: 'all', hasEpisodes: true, kind: 'likelyFilm' } as const;

/** Netflix's thumbs: down, up, and two up. One up is enough to make a favourite. */
const THUMBS: Record<string, string> = { 1: '3/10', 2: '8/10', 3: '10/10' };

/** Under two minutes: a preview that started by itself, or a slip. */
const MOMENT = /^0?0:0[01]:/;

/** In the order in which they are tried. */
export const LAYOUTS: Record<Layout, LayoutRules> = {
  moviesgraph: {
    label: 'a MoviesGraph export',
    signatures: [EXPORT_HEADINGS],
    scale: 10,
    seen: 'by-row',
    headings: { choice: /^yourchoice$/ },
  },
  // The watchlist has this layout too, and until 2017 so did the ratings.
  'imdb-list': { label: 'an IMDb list', signatures: [['Const', 'Position']], scale: 10, seen: 'by-row' },
  'imdb-ratings': { label: 'IMDb ratings', signatures: [['Const', 'Your Rating']], scale: 10, seen: 'all' },
  'letterboxd-diary': {
    label: 'a Letterboxd diary',
    signatures: [
      ['Letterboxd URI', 'Watched Date'],
      ['Name', 'Rewatch', 'Tags', 'Watched Date'],
    ],
    ...LETTERBOXD,
  },
  'letterboxd-ratings': {
    label: 'Letterboxd ratings',
    signatures: [['Letterboxd URI', 'Rating']],
    ...LETTERBOXD,
  },
  'letterboxd-films': { label: 'Letterboxd films', signatures: [['Letterboxd URI']], ...LETTERBOXD, seen: 'by-name' },
  'letterboxd-list': {
    label: 'a Letterboxd list',
    signatures: [['Position', 'Name', 'Year', 'URL', 'Description']],
    ...LETTERBOXD,
    seen: 'by-row',
  },
  'letterboxd-export': { label: 'a Letterboxd export', signatures: [], ...LETTERBOXD },
  // Its header, "Title,Date", is any sheet's, so it is known by its file's name.
  'netflix-history': { label: 'a Netflix history', signatures: [], ...NETFLIX },
  'netflix-activity': {
    label: 'Netflix viewing activity',
    signatures: [['Start Time', 'Title', 'Supplemental Video Type']],
    ...NETFLIX,
    headings: { date: /^starttime$/ },
    leavesOut: (row, columns) =>
      columns.under(row, 'supplementalvideotype') !== '' || MOMENT.test(columns.under(row, 'duration')),
  },
  'netflix-ratings': {
    label: 'Netflix ratings',
    signatures: [['Title Name', 'Thumbs Value']],
    seen: 'all',
    scale: 5,
    headings: { date: /^eventutcts$/ },
    ratingOf(row, columns) {
      const stars = columns.under(row, 'starvalue');
      // A row with a thumb has no stars, which Netflix writes as 0 or less.
      return /^(|0(\.0+)?|-\d)$/.test(stars) ? THUMBS[Number.parseInt(columns.under(row, 'thumbsvalue'), 10)] : stars;
    },
  },
  yamtrack: {
    label: 'a Yamtrack export',
    signatures: [['media_id', 'source', 'media_type']],
    scale: 10,
    seen: 'by-row',
    headings: { date: /^enddate$/ },
  },
  marks: { label: 'marks made in the explorer', signatures: [], seen: 'by-row' },
  sheet: { label: 'a plain sheet', signatures: [], seen: 'by-name-or-row' },
};

export function recogniseLayout(headings: string[], fileName: string): Layout {
  const keys = headings.map(headingKey);
  if (keys.join() === 'title,date' && /netflix|viewing.?history/i.test(fileName)) return 'netflix-history';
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
  // A list of "films everyone should have seen" says nothing of what its maker has. On IMDb's watchlist, a rating does.
  return rule === 'by-row' ? undefined : seen;
}
