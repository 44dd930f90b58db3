const list = (words: string): string[] => words.split(' ');

/** What people most often leave off the front of a title. */
export const ARTICLES = list('the a an l');

/** Words that people drop or add without meaning another name. */
export const ENGLISH_FILLERS = new Set(list('the a an and of part vol volume chapter episode'));
export const FILLERS = new Set([...ENGLISH_FILLERS, ...list('l la le les el los las il der die das o')]);

const ONES = ['', ...list('one two three four five six seven eight nine')];
const TEENS = list('ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen');
const TENS = ['', '', ...list('twenty thirty forty fifty sixty seventy eighty ninety')];
const ROMAN_ONES = ['', ...list('i ii iii iv v vi vii viii ix')];
const ORDINALS = list(
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth',
);

function waysToWrite(number: number): string[] {
  const [tens, ones] = [Math.floor(number / 10), number % 10];
  const suffix = (tens !== 1 && ['th', 'st', 'nd', 'rd'][ones]) || 'th';
  return [
    String(number),
    tens === 1 ? TEENS[ones] : `${TENS[tens]}${ONES[ones]}`,
    tens < 4 ? 'x'.repeat(tens) + ROMAN_ONES[ones] : undefined,
    tens > 0 && ones > 0 ? `${ONES[tens]}${ONES[ones]}` : undefined,
    number + suffix,
    ORDINALS[number - 1],
  ].filter((way) => way !== undefined);
}

const GROUPS = [
  ...Array.from({ length: 99 }, (_, index) => waysToWrite(index + 1)),
  ...ONES.slice(1).map((one, index) => [`${index + 1}00`, `${one}hundred`]),
  ...ONES.slice(1).map((one, index) => [`${index + 1}000`, `${one}thousand`]),
  ...[
    '0 zero',
    '100 hundred',
    '1000 thousand',
    'and n',
    'and plus',
    'dr doctor',
    'mr mister',
    'jr junior',
    'st saint',
    'st street',
    'pt part',
    'vol volume',
    'ep episode',
    'bros brothers',
    'v vs versus',
  ].map(list),
];

const SYNONYMS = new Map<string, string[]>();
for (const group of GROUPS) {
  for (const word of group) SYNONYMS.set(word, [...synonymsOf(word), ...group.filter((other) => other !== word)]);
}

/** Other ways to write a number or an abbreviation. One of two words is written joined: `twentyone`. */
export function synonymsOf(word: string): string[] {
  return SYNONYMS.get(word) ?? [];
}

const NUMBERS = new Map(
  Array.from({ length: 99 }, (_, index) => index + 1).flatMap((number) =>
    waysToWrite(number).map((way) => [way, number] as const),
  ),
);

/** The number below a hundred that a word is, in digits, words or Roman numerals. */
export const numberOf = (word: string): number | undefined => NUMBERS.get(word);

/** English given names, each with the short forms that are not simply its start. */
const GIVEN_NAMES = [
  'andrew andy drew',
  'anthony tony',
  'arnold arnie',
  'charles charlie chuck',
  'daniel danny',
  'david dave',
  'edward eddie ted ned',
  'elizabeth liz beth betty',
  'francis frank',
  'henry hank harry',
  'jacob jake',
  'james jim jimmy jamie',
  'jennifer jenny',
  'john jack johnny',
  'joseph joe joey',
  'katherine kate kathy katie',
  'lawrence larry',
  'margaret maggie meg peggy',
  'martin marty',
  'michael mike mickey',
  'nicholas nick',
  'nicolas nick',
  'richard dick rick',
  'robert bob bobby',
  'stephen steve',
  'susan sue',
  'sylvester sly',
  'thomas tom tommy',
  'william bill billy',
].map(list);

/** The other forms of a given name. */
export const nicknamesOf = (word: string): string[] =>
  GIVEN_NAMES.filter((forms) => forms.includes(word)).flatMap((forms) => forms.filter((form) => form !== word));

const DIGITS_FOR_LETTERS: Record<string, string> = { a: '4', e: '3', i: '1', o: '0', s: '5', t: '7', v: '7' };

/** The word with a digit for one of its letters, as in M3GAN. */
export const stylisedFormsOf = (word: string): string[] =>
  [...word].flatMap((letter, at, letters) => {
    const digit = DIGITS_FOR_LETTERS[letter];
    return digit ? [letters.with(at, digit).join('')] : [];
  });
