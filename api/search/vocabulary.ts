const list = (words: string): string[] => words.split(' ');

/** What people most often leave off the front of a title. */
export const ARTICLES = list('the a an l');

/** Words that people drop or add without meaning another name. */
export const FILLERS = new Set([
  ...ARTICLES,
  ...list('la le les el los las il der die das o and of part vol volume chapter episode'),
]);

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

const DIGITS_FOR_LETTERS: Record<string, string> = { a: '4', e: '3', i: '1', o: '0', s: '5', t: '7', v: '7' };

/** The word with a digit for one of its letters, as in M3GAN. */
export const stylisedFormsOf = (word: string): string[] =>
  [...word].flatMap((letter, at, letters) => {
    const digit = DIGITS_FOR_LETTERS[letter];
    return digit ? [letters.with(at, digit).join('')] : [];
  });
