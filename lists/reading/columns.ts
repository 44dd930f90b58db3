/** What a column is called, by preference, once case, spaces and punctuation are dropped. */
const HEADINGS = {
  id: [/^(t?const|imdb(title)?id|titleid)$/, /^(id|imdb|imdb(url|link))$/, /^(url|link)$/],
  name: [/^(primary|film|movie)?title$/, /^(film|movie)(name)?$/, /^name$/, /^original(title|name)$/],
  year: [/^(release|start|film|movie)?year$/, /^(yearreleased|yearofrelease)$/],
  rating: [/^(yourated|(your|my)(rating|score))/, /^(rating|score|stars)(outof|stars)?(\d+to)?\d*$/],
  /** A day on which the title was seen. */
  date: [/^(date(watched|rated|seen|viewed)|(watch(ed)?|rated|rating|seen|viewed)(date|on|at))$/, /^date$/],
  /** A day on which it was only noted down. */
  added: [/^(created|added|dateadded|added(date|on|at))$/],
  seen: [/^(seen|watched)$/],
} satisfies Record<string, RegExp[]>;

export type Field = keyof typeof HEADINGS;

export const headingKey = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The positions of the columns that may hold a field, best first. */
export function columnsFor(field: Field, keys: string[]): number[] {
  return HEADINGS[field].flatMap((pattern) => keys.flatMap((key, column) => (pattern.test(key) ? [column] : [])));
}

const FIELDS = Object.keys(HEADINGS) as Field[];

export const mayHoldField = (heading: string): boolean =>
  FIELDS.some((field) => columnsFor(field, [headingKey(heading)]).length > 0);

/** How much a row looks like a list's header; 0 when it could not be one. */
export function headerScore(cells: string[]): number {
  const keys = cells.map(headingKey);
  const fields = FIELDS.filter((field) => columnsFor(field, keys).length > 0);
  if (!fields.includes('id') && !fields.includes('name')) return 0;
  // Above its films, a Letterboxd list describes itself under "Date,Name,Tags,URL": the year tells the two apart.
  return fields.length + (fields.includes('year') ? FIELDS.length : 0);
}
