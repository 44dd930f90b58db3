import { KINDS } from '../core/imdb.ts';

/**
 * What a row may say of its title: one of IMDb's kinds, or less. A `likelyFilm` comes from a site for films that also
 * lists a few series, as Letterboxd does.
 */
export const WANTED_KINDS = [...KINDS, 'film', 'series', 'likelyFilm'];

type Family = 'film' | 'short' | 'series' | 'episode' | 'game';

/** Services disagree on the kinds within a family, and seldom across two. A kind that is not here is a film's. */
const FAMILIES: Record<string, Family> = {
  short: 'short',
  tvShort: 'short',
  series: 'series',
  tvSeries: 'series',
  tvMiniSeries: 'series',
  tvEpisode: 'episode',
  tvPilot: 'episode',
  videoGame: 'game',
};

export const familyOf = (kind: string): Family => FAMILIES[kind] ?? 'film';

/** Whether a title is of a wanted kind's family. Most services count a short as a film. */
export function isOfKind(wanted: string, kind: string): boolean {
  const [family, actual] = [familyOf(wanted), familyOf(kind)];
  return family === actual || (family === 'film' && actual === 'short');
}

/** Whether a row's kind leaves a title possible at all. */
export const mayBeOfKind = (wanted: string | null, kind: string): boolean =>
  wanted === null || wanted === 'likelyFilm' || isOfKind(wanted, kind);

const OTHER_WORDS: [RegExp, string][] = [
  [/^(feature(film)?|films|movies|documentary)$/, 'film'],
  [/^(tv|(tv)?shows?|seasons?|serie|television)$/, 'series'],
  [/^(mini|limited)series$/, 'tvMiniSeries'],
  [/^shortfilm$/, 'short'],
  [/^episodes?$/, 'tvEpisode'],
  [/^games?$/, 'videoGame'],
];

/** The kind that a file's word stands for, such as "TV Mini Series" or "show", or null. */
export function readKind(text: string): string | null {
  const word = text.toLowerCase().replace(/[^a-z]/g, '');
  return (
    WANTED_KINDS.find((kind) => kind.toLowerCase() === word) ??
    OTHER_WORDS.find(([pattern]) => pattern.test(word))?.[1] ??
    null
  );
}
