const UP_TO_NINETEEN =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen ' +
  'eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

/** The number that each English word stands for. */
export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...UP_TO_NINETEEN.split(' ').map((word, number) => [word, number] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ['hundred', 100],
  ['thousand', 1000],
]);

/** Words that add up to one number give that. Where the next cannot be added, it follows, as in "nineteen seventeen". */
function digitsOf(words: string[]): string {
  const numbers: number[] = [];
  /** What may still be added to the last number. */
  let room = 0;
  for (const value of words.flatMap((word) => (word === 'oh' ? 0 : (NUMBER_WORDS.get(word) ?? [])))) {
    const last = numbers.at(-1) ?? 0;
    if (value >= 100) numbers.push(last - (last % value) + ((numbers.pop() ?? 0) % value || 1) * value);
    else if (value > 0 && value < room) numbers.push((numbers.pop() ?? 0) + value);
    else numbers.push(value);
    room = value >= 100 ? value : value >= 20 ? 10 : 0;
  }
  return numbers.join('');
}

const SPOKEN_WORD = `(?:${[...NUMBER_WORDS.keys(), 'oh'].join('|')})`;
const SPOKEN_NUMBER = new RegExp(`\\b${SPOKEN_WORD}(?:(?:(?<=hundred|thousand) and)? ${SPOKEN_WORD}\\b)+`, 'g');

/** Lower-case words, with digits for each number that takes several of them: "two thousand and one" gives "2001". */
export const withDigits = (words: string): string =>
  words.replace(SPOKEN_NUMBER, (number) => digitsOf(number.split(' ')));
