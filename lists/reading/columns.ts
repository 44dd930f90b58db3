import type { Row } from '../../tables/table.ts';
import { type Cell, valueIn, YEAR } from './cell.ts';

/** What a column is called, by preference, once case, spaces and punctuation are dropped. */
const HEADINGS = {
  id: [/^(t?const|imdb(title)?id|titleid|(movie|show)idsimdb)$/, /^(id|imdb|imdb(url|link))$/, /^(url|link)$/],
  name: [/^((primary|film|movie|show)?title|titlename)$/, /^(film|movie)(name)?$/, /^name$/, /^original(title|name)$/],
  year: [/^(release|start|film|movie|show)?year$/, /^(yearreleased|yearofrelease)$/],
  /** The day on which it came out, which gives a year. */
  released: [/^(release(date|d)|datereleased)/],
  kind: [/^(title|media|content)?(type|kind)$/],
  /** With it, a row of an episode bears the name of its series. */
  season: [/^(episode)?season(number)?$/],
  rating: [/^(yourated|(your|my|user)(rating|score))/, /^(rating|score|stars)(outof|stars)?(\d+to)?\d*$/],
  /** A day on which the title was seen. */
  date: [/^(date(watched|rated|seen|viewed)|(last)?(watch(ed)?|rated|rating|seen|viewed)(date|on|at))$/, /^date$/],
  /** A day on which it was only noted down. */
  added: [/^(created|added|dateadded|(added|listed)(date|on|at))$/],
  /** Yes or no, or the day. */
  seen: [/^(seen|watched)$/],
  status: [/^(watch)?status$/],
  /** One of the people who share an account. */
  profile: [/^profilename$/],
  /** The title that the user settled on. Only our own export has it. */
  choice: [],
} satisfies Record<string, RegExp[]>;

export type Field = keyof typeof HEADINGS;

const FIELDS = Object.keys(HEADINGS) as Field[];

export const headingKey = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

const placesOf = (patterns: RegExp[], keys: string[]): number[] =>
  patterns.flatMap((pattern) => keys.flatMap((key, column) => (pattern.test(key) ? [column] : [])));

/** How much a row looks like a list's header; 0 when it could not be one. */
export function headerScore(cells: string[]): number {
  const keys = cells.map(headingKey);
  const fields = FIELDS.filter((field) => placesOf(HEADINGS[field], keys).length > 0);
  if (!fields.includes('id') && !fields.includes('name')) return 0;
  // "Film,1965" is a row of a list without a header.
  if (cells.filter(Boolean).length === 2 && cells.some((cell) => YEAR.test(cell))) return 0;
  // Above its films, a Letterboxd list describes itself under "Date,Name,Tags,URL": the year tells the two apart.
  return fields.length + (fields.includes('year') ? FIELDS.length : 0);
}

/** What each column of a file means. */
export class Columns {
  readonly headings: string[];
  readonly #keys: string[];
  readonly #places: Record<Field, number[]>;

  /** `own` holds a layout's headings that mean a field in that layout alone. */
  constructor(headings: string[], own: Partial<Record<Field, RegExp>> = {}) {
    this.headings = [...headings];
    this.#keys = headings.map(headingKey);
    const places = FIELDS.map((field) => {
      const all = placesOf(own[field] ? [own[field]] : HEADINGS[field], this.#keys);
      // A second column of ratings is someone else's, or on another scale.
      return [field, field === 'rating' ? all.slice(0, 1) : all];
    });
    this.#places = Object.fromEntries(places);
  }

  has(field: Field): boolean {
    return this.#places[field].length > 0;
  }

  isLast(field: Field): boolean {
    return this.#places[field].includes(this.headings.length - 1);
  }

  /** A row's filled cells for a field, best first. */
  cells({ line, cells }: Row, field: Field): Cell[] {
    const filled: Cell[] = [];
    for (const column of this.#places[field]) {
      const written = cells[column];
      // "None" and "Unknown" are names of films, but no year or rating.
      const text = written && (field === 'name' ? written : valueIn(written));
      if (text) filled.push({ line, heading: this.headings[column] ?? '', text });
    }
    return filled;
  }

  /** A row's text under a heading that only one layout has. */
  under({ cells }: Row, key: string): string {
    return valueIn(cells[this.#keys.indexOf(key)] ?? '');
  }

  get unread(): string[] {
    const read = new Set(Object.values(this.#places).flat());
    return this.headings.filter((heading, column) => heading && !read.has(column));
  }
}
