import { isNumber, plainWords } from './plain-words.ts';
import { MAX_NAME_LENGTH } from './readings.ts';

/** A name, or what is left of it when a service shortens it. */
export interface Form {
  /** Its plain words, without spaces, so that "Spider-Man" is "Spiderman". */
  key: string;
  /**
   * - `head`: without its subtitle.
   * - `tail`: without its franchise.
   * - `unowned`: without its author, as in "Bram Stoker's Dracula".
   * - `ends`: without the number or episode between franchise and subtitle.
   * - `gap`: without one inner word, which another country's release may change.
   */
  part: 'whole' | 'head' | 'tail' | 'unowned' | 'ends' | 'gap';
  words: number;
  /** The plain words that a head or a tail goes without. */
  without: string[];
}

const SEPARATOR = /: | [-–—] |, or,? | or(?=:| \()| \(|, (?=part )/i;
const STUDIO = /^(?:(?:walt )?disney|marvel(?: studios)?|dc|pixar|dreamworks)['’]s? /i;
const OWNER = /^(?!the )(?:\S+ ){1,2}\S+(?:['’]s|s['’]) (.+)/i;
const HERO = /^(\S+ (?:& |and )?\S+) (?:and|&|in) (the .+)/i;

/** Fewer words than this, with one changed, are another name. */
const WORDS_AROUND_A_GAP = 4;
/** A longer name is only looked for whole, since the work of shortening grows with the square of its words. */
const MOST_WORDS = 30;

function form(part: Form['part'], words: string[], without: string[] = []): Form {
  return { key: words.join(''), part, words: words.length, without };
}

function shortened(name: string): Form[] {
  const segments = (SEPARATOR.test(name) ? name.split(SEPARATOR) : []).map(plainWords);
  const forms = segments.slice(1).flatMap((_, at) => {
    const [head, tail] = [segments.slice(0, at + 1).flat(), segments.slice(at + 1).flat()];
    return [form('head', head, tail), form('tail', tail, head)];
  });
  const [first, last] = [segments[0], segments.at(-1)];
  if (first && last && !last.every(isNumber)) {
    forms.push(form('ends', [...(isNumber(first.at(-1)) ? first.slice(0, -1) : first), ...last]));
  }
  const [, hero, adventure] = HERO.exec(name) ?? [];
  if (hero && adventure) forms.push(form('tail', plainWords(adventure), plainWords(hero)));
  const work = OWNER.exec(name)?.[1];
  if (work) forms.push(form('unowned', plainWords(work)));
  return forms.filter(({ key, part }) => part === 'head' || !(isNumber(key) || key === 'movie'));
}

function gapped(words: string[]): Form[] {
  if (words.length < WORDS_AROUND_A_GAP) return [];
  return words.flatMap((word, at) =>
    at < 2 || at === words.length - 1 || /\d/.test(word) ? [] : [form('gap', words.with(at, '*'))],
  );
}

/** The whole name first, then each way to shorten it. A name of punctuation alone has no forms. */
export function formsOf(written: string): Form[] {
  const name = written.replace(STUDIO, '');
  const words = plainWords(name);
  const isLong = name.length > MAX_NAME_LENGTH || Math.max(words.length, name.split(' ').length) > MOST_WORDS;
  const parts = isLong ? [] : [...shortened(name), ...gapped(words)];
  return [form('whole', words), ...parts].filter(({ key }) => key !== '');
}
