import type { Marts } from '../../../db/marts.ts';
import { readingsOf } from '../../../matching/readings.ts';
import { withDigits } from '../../../matching/spoken-numbers.ts';
import type { Filter } from '../../names/lookup.ts';
import { ARTICLES } from '../../names/vocabulary.ts';
import { fold } from './fold.ts';

/** One way to understand a query: the words of a name, and what the rest says about it. */
export interface Reading {
  words: string[];
  /** What a year or a kind asks for. It is empty where the rest says nothing, as a file's tags do. */
  hint?: Filter;
  /** Set where the words are not the query's own, such as those that initials stand for: what that guess costs. */
  cost?: number;
}

const titles = (...kinds: string[]): Filter => ({ type: 'title', kinds });
const SERIES = titles('tvSeries', 'tvMiniSeries');

const KINDS: [pattern: RegExp, hint: Filter][] = [
  [/^(movie|film)$/, titles('movie', 'tvMovie')],
  [/^tv ?(movie|film)$/, titles('tvMovie')],
  [/^tv$/, titles('tvSeries', 'tvMiniSeries', 'tvMovie', 'tvSpecial')],
  [/^(tv ?)?(series|show)$/, SERIES],
  [/^(tv ?)?mini ?series$/, titles('tvMiniSeries')],
  [/^(tv ?)?short( film)?$/, titles('short', 'tvShort')],
  [/^(tv ?)?episode$/, titles('tvEpisode')],
  [/^(tv ?)?special$/, titles('tvSpecial')],
  [/^(video ?)?game$/, titles('videoGame')],
  [/^video$/, titles('video')],
  [/^(actor|actress|director|person)$/, { type: 'person' }],
  [/^(movies|films)$/, {}],
];
const YEAR = /^(18|19|20|21)\d\d$/;
const LONGEST_KIND = 3;

function withoutYear({ words, hint }: Reading): Reading | undefined {
  const last = words.at(-1) ?? '';
  if (hint?.year || words.length < 2 || !YEAR.test(last)) return undefined;
  return { words: words.slice(0, -1), hint: { ...hint, year: Number(last) } };
}

function withoutKind({ words, hint }: Reading): Reading | undefined {
  if (hint?.type) return undefined;
  for (let length = Math.min(LONGEST_KIND, words.length - 1); length > 0; length--) {
    const ending = words.slice(-length).join(' ');
    const kind = KINDS.find(([pattern]) => pattern.test(ending));
    if (kind) return { words: words.slice(0, -length), hint: { ...hint, ...kind[1] } };
  }
  return undefined;
}

/** A reading, and then the same without each trailing year or kind: "2049" may be either a year or a word. */
export const withHints = (reading?: Reading): Reading[] =>
  reading ? [reading, ...withHints(withoutYear(reading) ?? withoutKind(reading))] : [];

/** Each reading takes a trip to the database. */
const MOST_READINGS = 6;

/** What a query may mean, starting with the query as a name. The others go without a file's tags, an edition or a year. */
export async function readQuery(marts: Marts, text: string): Promise<Reading[]> {
  const meanings = readingsOf(text);
  const keys = await fold(
    marts,
    meanings.map(({ name }) => name),
  );
  const readings = new Map<string, Reading>();
  meanings.forEach(({ year, isSeries }, at) => {
    const key = keys[at] ?? '';
    // Without its edition, "the final cut" would be the start of every other title.
    if (at > 0 && !year && ARTICLES.includes(key)) return;
    const hint = at > 0 ? { ...(isSeries && SERIES), ...(year && { year }) } : undefined;
    for (const words of key ? new Set([key, withDigits(key)]) : []) {
      for (const reading of withHints({ words: words.split(' '), hint })) {
        const same = `${reading.words} ${reading.hint?.year} ${reading.hint?.kinds}`;
        if (!readings.has(same)) readings.set(same, reading);
      }
    }
  });
  const all = [...readings.values()];
  return all.toSpliced(1, Math.max(0, all.length - MOST_READINGS));
}
