import { NUMBER_WORDS, withDigits } from './spoken-numbers.ts';

/** Each group is one word. The first way to write it stands for the others. */
const SAME_WORDS = [
  ...['1 i', '2 ii', '3 iii', '4 iv', '5 v', '6 vi', '7 vii', '8 viii', '9 ix', '10 x', '11 xi', '12 xii', '13 xiii'],
  ...['1st first', '2nd second', '3rd third', '4th fourth', '5th fifth', '6th sixth', '7th seventh', '8th eighth'],
  ...['9th ninth', '10th tenth', '11th eleventh', '12th twelfth', '13th thirteenth', '20th twentieth'],
  ...['dr doctor', 'mr mister', 'mrs missus', 'jr junior', 'sr senior', 'bros brothers', 'capt captain'],
  ...['sgt sergeant', 'lt lieutenant', 'prof professor', 'st saint street', 'blvd boulevard', 'ave avenue', 'rd road'],
  ...['mt mount', 'ft fort', 'hrs hours', 'no number', 'inc incorporated', 'co company', 'vs versus', 'ok okay'],
  ...['till til until', 'xmas christmas', 'gray grey', 'tire tyre', 'plow plough', 'mom mum', 'mommy mummy'],
  ...['airplane aeroplane', 'pajamas pyjamas', 'jail gaol', 'mustache moustache', 'donut doughnut', 'cozy cosy'],
  ...['jewelry jewellery', 'program programme', 'skeptic sceptic', 'aluminum aluminium', 'whiskey whisky', 'ax axe'],
];
const STANDS_FOR = new Map(
  SAME_WORDS.map((group) => group.split(' ')).flatMap(([first = '', ...rest]) => rest.map((word) => [word, first])),
);

/** From British to American. Both sides of a comparison pass through these, so a word that they garble does no harm. */
const SPELLINGS: [RegExp, string][] = [
  [/(?<=\w{2})our/, 'or'],
  [/(?<=\w{2}[tb])re(?=s?$)/, 'er'],
  [/(?<=\w{3}[iy])s(?=e[dsr]?$|ing|ation)/, 'z'],
  [/(?<=\w{3})ence/, 'ense'],
  [/(?<=\w{2}[aei])ll(?=ers?$|ed$|ing|ous|or)/, 'l'],
  [/dgement/, 'dgment'],
  [/(?<=\w{3})ogue/, 'og'],
  [/[ao]e(?=\w{2})/, 'e'],
];

const UNSTRESSED = new Set(['the', 'a', 'an', 'and', 'n']);
const BEFORE_NUMBER = new Set(['part', 'pt', 'volume', 'vol', 'chapter', 'episode', 'ep']);

export const isNumber = (word: string | undefined): boolean => /^\d+$/.test(word ?? '');

function wordsIn(name: string): string[] {
  const letters = name
    .replace(/(?<=\w\w)in['’](?!\w)/g, 'ing')
    .replace(/['’`´]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    // Initials make one word, so the first of "A.I." is no article. Between two names, "v" is no number.
    .replace(/(?<=\b[a-z])\.(?=[a-z]\b)/g, '')
    .replace(/(?<=\w) v\.? (?=\w)(?!the\b)/, ' vs ');
  return letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function respell(word: string): string {
  const same = STANDS_FOR.get(word);
  if (same || word.length < 5) return same ?? word;
  const singular = word.endsWith('s') && STANDS_FOR.get(word.slice(0, -1));
  if (singular) return `${singular}s`;
  return SPELLINGS.reduce((text, [british, american]) => text.replace(british, american), word);
}

/**
 * A name's words, without what differs between two ways to write it: articles, British or American spelling,
 * abbreviations, and numbers as digits, words or numerals. "The Godfather: Part II" gives `godfather`, `2`.
 */
export function plainWords(name: string): string[] {
  const words: string[] = [];
  const stressed = wordsIn(name).filter((word) => !UNSTRESSED.has(word));
  for (const written of withDigits(stressed.join(' ')).match(/\S+/g) ?? []) {
    const word = String(NUMBER_WORDS.get(written) ?? respell(written));
    if (BEFORE_NUMBER.has(words.at(-1) ?? '') && isNumber(word)) words.pop();
    words.push(word);
  }
  return words;
}
