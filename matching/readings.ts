import { readFileName, YEAR } from './file-names.ts';

/** One thing that a text may say: a title's name, and what it adds about the title. */
export interface Reading {
  name: string;
  year: number | null;
  /** It names a season or an episode, so the title is a series. */
  isSeries: boolean;
  /** Nothing but a year in brackets was taken from the text. */
  isAsWritten: boolean;
}

/** Gives what a reading's name may be without one kind of addition. */
type Step = (reading: Reading) => (Partial<Reading> & { name: string })[];

/** A longer name is not taken apart, since the cost of that grows faster than its length. */
export const MAX_NAME_LENGTH = 400;
const MAX_READINGS = 12;

const SEASON_WORD = 'season|series|staffel|saison|temporada|stagione|seizoen|s[aä]song|s[æe]song?|sezon';

/** Films have parts and volumes too, so those mean a season only when an episode follows. */
const SEASON = new RegExp(
  `^(.+?)(?:(?::| -|,)? \\(?(?:${SEASON_WORD}) \\d+\\b|: (?:limited series|mini-?series?|episode \\d+)(?::|$)` +
    '|: (?:part|volume|book|chapter|collection) \\w+: |: \\1 \\d+: )',
  'i',
);

const EDITION_WORDS =
  "(?:the )?(?:(?:director['’]?s|final|extended|theatrical|ultimate|special|collector['’]?s|unrated|uncut|imax|" +
  'international|definitive|redux|(?:\\d+th )?anniversary) (?:cut|edition|version)|extended|theatrical|unrated|uncut|' +
  'remastered|restored|redux|imax|3-?d|dubbed|subbed|proper|repack|limited|multi|(?:part|chapter) (?:1|i|one))';
const EDITION = new RegExp(`^(.+?)[ :,–—-]+${EDITION_WORDS}$`, 'i');

const LAST_BRACKET = /^(.+?) ?(?:\(((?:[^()]|\([^()]*\))*)\)|\[([^\]]*)\]|\{[^}]*\})$/;
const KIND_WORDS = '(?:tv )?(?:mini[ -]?)?(?:series|movie|film|tv)';
const BRACKETED_YEAR = new RegExp(`^(?:${KIND_WORDS} )?(${YEAR})(?: ?[-–—] ?\\d{0,4})?(?: ${KIND_WORDS})?$`, 'i');
const REMARK = new RegExp(`^(?:${EDITION_WORDS}|${KIND_WORDS}|u\\.?[sk]\\.?|[ivx]+)$`, 'i');
const ALSO_KNOWN_AS = /(?:^| )a\.?k\.?a\.? /i;

const YEAR_LAST = new RegExp(`^(.+?)[ ,–—-]+(${YEAR})$`);
const YEAR_FIRST = new RegExp(`^\\(?(${YEAR})(?:\\)| -) (.+)$`);
const PLACE_IN_LIST = /^#?\d{1,4}[.)] (.+)$/;

const TRAILING_ARTICLE =
  /^(.+), (the|an?|l['’]|l[aeo]s?|el|il?|gli|un[aeo]?|de[nrt]?|die|das|eine?|het|een|en|ett|os?|as)(:.+)?$/i;

const seriesAlone: Step = ({ name }) => {
  const series = SEASON.exec(name)?.[1];
  return series ? [{ name: series, isSeries: true }] : [];
};

const withoutEdition: Step = ({ name }) => {
  const film = EDITION.exec(name)?.[1];
  return film ? [{ name: film }] : [];
};

/** A bracket may as well hold a note of the writer's, so only a year makes it safe to take for a second name. */
const withoutBracket: Step = ({ name, year, isAsWritten }) => {
  const [, outside, round, square] = LAST_BRACKET.exec(name) ?? [];
  if (!outside) return [];
  const inside = (round ?? square ?? '').trim();
  const ownYear = BRACKETED_YEAR.exec(inside)?.[1];
  if (ownYear) return [{ name: outside, year: Number(ownYear), isSeries: /series/i.test(inside), isAsWritten }];
  const isName = year !== null && !REMARK.test(inside);
  return [{ name: outside }, ...(isName ? [{ name: inside }] : [])];
};

const eachAlias: Step = ({ name }) =>
  ALSO_KNOWN_AS.test(name) ? name.split(ALSO_KNOWN_AS).map((name) => ({ name })) : [];

const withoutYear: Step = ({ name }) => {
  const [, before, last] = YEAR_LAST.exec(name) ?? [];
  const [, first, after] = YEAR_FIRST.exec(name) ?? [];
  const rest = before ?? after;
  return rest ? [{ name: rest, year: Number(last ?? first) }] : [];
};

const withoutPlace: Step = ({ name }) => {
  const rest = PLACE_IN_LIST.exec(name)?.[1];
  return rest ? [{ name: rest }] : [];
};

const articleFirst: Step = ({ name }) => {
  const [, rest, article, subtitle = ''] = TRAILING_ARTICLE.exec(name) ?? [];
  return article ? [{ name: `${article}${/\w$/.test(article) ? ' ' : ''}${rest}${subtitle}` }] : [];
};

const STEPS = [seriesAlone, withoutBracket, withoutEdition, withoutYear, eachAlias, withoutPlace, articleFirst];

/** One line of composed text, however it was typed or pasted. */
export const tidyName = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');

/**
 * What a text may mean, starting with the text as it is written. The others go without what people and programs add
 * to a name: a file's tags, a season, a year, an edition, a second name, an article put last. Each addition may also
 * be a true part of the name, as in "The Final Cut", so a caller should prefer the earlier readings.
 */
export function readingsOf(text: string, year: number | null = null): Reading[] {
  const readings: Reading[] = [{ name: tidyName(text), year, isSeries: false, isAsWritten: true }];
  const [written] = readings as [Reading];
  if (written.name.length > MAX_NAME_LENGTH) return readings;

  function add(from: Reading, found: ReturnType<Step>): void {
    for (const { name, year = null, isSeries = false, isAsWritten = false } of found) {
      // The number in "Blues Brothers 2000", of 1998, is not its year.
      if (year !== null && from.year !== null && Math.abs(year - from.year) > 1) continue;
      const next = { name: name.trim(), year: from.year ?? year, isSeries: from.isSeries || isSeries, isAsWritten };
      const isKnown = readings.some((other) => other.name === next.name && other.year === next.year);
      if (next.name && !isKnown && readings.length < MAX_READINGS) readings.push(next);
    }
  }

  add(written, readFileName(written.name));
  // The loop also reaches the readings that it adds. A file's name is read further only once its tags are gone.
  for (const reading of readings) {
    if (reading === written && readings.length > 1) continue;
    for (const step of STEPS) add(reading, step(reading));
  }
  return readings;
}
