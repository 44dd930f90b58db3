import type { Random } from './random.ts';

const ONSETS = 'b c d f g h j k l l m m n n p r r s s t t v w z br ch cl cr dr fr gr kr pr sh sp st th tr'.split(' ');
const VOWELS = 'a a a a a e e e e e i i i i o o o o u u y ai ea ee ie ou'.split(' ');
const CODAS = ['', '', '', '', '', '', 'n', 'n', 'r', 's', 'l', 't', 'm', 'ck', 'ng', 'nd', 'st'];
const ACCENTS = [...'áéíóúàèâêôäöüãõåøæıőě'];
const COMMON_WORDS =
  'of the a de in la and to Love no el Man My on Story der for Life le with Night 2 Last Die Show Girl You I Time World ' +
  'Day Christmas Dead Black Little Dark House One War Red Blood American Woman King City Death Secret Big Home Lost Star II';
const COMMON_GIVEN_NAMES =
  'John David Michael Paul Robert Peter James Richard Mark Daniel Chris Maria Anna Tom Alex Thomas Sarah Andrew Laura José ' +
  'William Jean Carlos Martin Steve George Antonio Emma Jennifer Kevin Elena Ali Jean-Pierre Zoë Björn Łukasz Søren';
const COMMON_FAMILY_NAMES =
  "Smith Lee Johnson Williams Brown Jones Kim Miller Davis Wilson García Singh Martin Taylor Anderson Wang Li Chen Kumar Khan O'Brien Müller";

const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export interface Names {
  person(): string;
  title(): string;
  /** A value of the `characters` column. */
  characters(): string;
}

/** Invented names, with the real ones' skew, accents and stray quotes. */
export function createNames(random: Random): Names {
  function lexicon(common: string, size: number): string[] {
    const words = common.split(' ');
    const syllable = (): string =>
      random.pick(ONSETS) + random.pick(random.chance(0.025) ? ACCENTS : VOWELS) + random.pick(CODAS);
    while (words.length < size) {
      const length = words.length < 1500 ? 1 + random.below(2) : 2 + Number(random.chance(0.3));
      words.push(capitalise(Array.from({ length }, syllable).join('')));
    }
    return words;
  }
  const words = lexicon(COMMON_WORDS, 600_000);
  const given = lexicon(COMMON_GIVEN_NAMES, 250_000);
  const family = lexicon(COMMON_FAMILY_NAMES, 1_400_000);

  const person = (): string =>
    `${random.pickSkewed(given, 6)} ${random.chance(0.08) ? `${random.pick('ABCDEJLMRS')}. ` : ''}${random.pickSkewed(family, 60)}`;

  function title(): string {
    const chosen = Array.from({ length: 1 + random.below(2) + random.below(3) }, () => random.pickSkewed(words, 2));
    let name = (random.chance(0.14) ? 'The ' : '') + chosen.join(' ');
    if (random.chance(0.06)) name += `: ${random.pickSkewed(words, 9, 20_000)} ${random.pickSkewed(words, 9, 20_000)}`;
    if (random.chance(0.03)) name = name.replace(' ', "'s ");
    if (random.chance(0.001)) name = random.chance(0.5) ? `"${name}` : `"${name}" ${random.pick(words)}`;
    if (random.chance(0.00002)) name += random.chance(0.5) ? '\\' : ' \\ N';
    return capitalise(name);
  }

  function characters(): string {
    const name = random.chance(0.6) ? random.pickSkewed(given, 6) : person();
    if (random.chance(0.004)) return `["${name} \\"${random.pick(words)}\\""]`;
    return random.chance(0.002) ? `["${name}","${person()}"]` : `["${name}"]`;
  }

  return { person, title, characters };
}
