import type { NodeType } from '../../core/ids.ts';

/** What a year or a kind after a name asks for. */
export interface Hint {
  year?: number;
  type?: NodeType;
  kinds?: string[];
}

/** One way to understand a query: the words of a name, and a hint if the rest is one. */
export interface Reading {
  words: string[];
  hint?: Hint;
}

const titles = (...kinds: string[]): Hint => ({ type: 'title', kinds });

const KINDS: [pattern: RegExp, hint: Hint][] = [
  [/^(movie|film)$/, titles('movie', 'tvMovie')],
  [/^tv ?(movie|film)$/, titles('tvMovie')],
  [/^tv$/, titles('tvSeries', 'tvMiniSeries', 'tvMovie', 'tvSpecial')],
  [/^(tv ?)?(series|show)$/, titles('tvSeries', 'tvMiniSeries')],
  [/^(tv ?)?mini ?series$/, titles('tvMiniSeries')],
  [/^(tv ?)?short( film)?$/, titles('short', 'tvShort')],
  [/^(tv ?)?episode$/, titles('tvEpisode')],
  [/^(tv ?)?special$/, titles('tvSpecial')],
  [/^(video ?)?game$/, titles('videoGame')],
  [/^video$/, titles('video')],
  [/^(actor|actress|director|person)$/, { type: 'person' }],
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

/** The query as a name, and then without each trailing year or kind: "2049" may be either a year or a word. */
export function readingsOf(words: string[]): Reading[] {
  const from = (reading?: Reading): Reading[] =>
    reading ? [reading, ...from(withoutYear(reading) ?? withoutKind(reading))] : [];
  return from({ words });
}
