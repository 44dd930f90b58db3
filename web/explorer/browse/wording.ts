import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import { formatCount, inWords } from '../../../core/format.ts';
import { factInWords, kindName } from '../nodes/describe.ts';
import { filtersOf, type Question, showOf, toggled, valuesOf, without } from './question.ts';

/** What is needed to put ids and the names of facts into words. */
export interface Names {
  facts: FactDeclaration[];
  nameOf: (id: string) => string;
}

const list = (words: string[], type: 'conjunction' | 'disjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(words);

const count = (value: string): string => (/^\d+$/.test(value) ? formatCount(Number(value)) : value);

export const factNamed = (parameter: string | undefined, facts: FactDeclaration[]): FactDeclaration | undefined =>
  facts.find(({ name }) => parameter?.replace(/\.(min|max)$/, '') === `fact.${name}`);

/** Each name is for descending order, then for ascending. */
const SORT_NAMES: Record<string, [string, string]> = {
  votes: ['Best known', 'Least known'],
  rating: ['Best rated', 'Worst rated'],
  year: ['Newest', 'Oldest'],
  titles: ['Busiest', 'Least busy'],
};

export function sortName({ sort = 'votes', order }: Question, facts: FactDeclaration[]): string {
  const way = order === 'asc' ? 1 : 0;
  const fact = factNamed(sort, facts);
  if (!fact) return SORT_NAMES[sort]?.[way] ?? sort;
  const ways = {
    date: ['latest first', 'earliest first'],
    text: ['Z to A', 'A to Z'],
    boolean: ['yes first', 'no first'],
  };
  return `${fact.label}, ${(ways[fact.type as keyof typeof ways] ?? ['highest first', 'lowest first'])[way]}`;
}

function yearsIn({ yearFrom, yearTo }: Question): string {
  if (!yearFrom || !yearTo) return yearFrom ? `since ${yearFrom}` : yearTo ? `up to ${yearTo}` : '';
  if (yearFrom === yearTo) return `of ${yearFrom}`;
  const isDecade = Number(yearFrom) % 10 === 0 && Number(yearTo) === Number(yearFrom) + 9;
  return isDecade ? `of the ${yearFrom}s` : `of ${yearFrom}–${yearTo}`;
}

const lowered = (words: string): string => words.toLowerCase().replace(/\btv\b/, 'TV');
const plural = (noun: string): string => (/series$/i.test(noun) ? noun : noun.endsWith('s') ? `${noun}es` : `${noun}s`);
const PROFESSIONS = /^(actor|actress|director|writer|producer|composer|editor|cinematographer)$/;

/** "Best-rated Korean thriller films of the 1990s". It names the main filters, and the chips name them all. */
export function headingOf(question: Question, { facts, nameOf }: Names): string {
  if (showOf(question) === 'centres') return 'The most central people';
  const { kinds, genres, roles, people, sort = 'votes' } = question;
  const qualities = facts.flatMap(({ name, type }) =>
    type === 'text' ? list(valuesOf(question[`fact.${name}`]), 'disjunction') : [],
  );
  const genre = lowered(list(valuesOf(genres), 'disjunction'));
  const titles =
    list(
      valuesOf(kinds).map((kind) => plural(lowered(kindName(kind)))),
      'conjunction',
    ) || 'titles';
  const workers =
    valuesOf(roles).every((role) => PROFESSIONS.test(role)) && list(valuesOf(roles).map(plural), 'conjunction');
  const subject =
    showOf(question) === 'titles'
      ? [genre, titles, yearsIn(question), people && `with ${list(valuesOf(people).map(nameOf), 'conjunction')}`]
      : [workers || 'people', ...(genre || kinds || yearsIn(question) ? ['in', genre, titles, yearsIn(question)] : [])];

  const fact = factNamed(sort, facts);
  const words = [
    sort in SORT_NAMES && sortName(question, facts).replace(/ (?=known|rated)/, '-'),
    ...qualities,
    ...subject,
    fact && `by ${fact.label}`,
  ];
  return words
    .filter(Boolean)
    .join(' ')
    .replace(/^./, (first) => first.toUpperCase());
}

/** A filter in words, and the question without it. */
export interface Chip {
  words: string;
  lifted: Question;
}

const VALUE_NAMES = new Map<string, (value: string, names: Names) => string>([
  ['kinds', kindName],
  ['genres', String],
  ['roles', inWords],
  ['people', (id, { nameOf }) => `With ${nameOf(id)}`],
  ['minRating', (value) => `Rated ${value} or more`],
  ['minVotes', (value) => `${count(value)} votes or more`],
  ['maxVotes', (value) => `Up to ${count(value)} votes`],
  ['runtimeFrom', (value) => `${value} min or more`],
  ['runtimeTo', (value) => `Up to ${value} min`],
  ['bornFrom', (value) => `Born in ${value} or later`],
  ['bornTo', (value) => `Born in ${value} or earlier`],
]);

function valueName(parameter: string, value: string, names: Names): string {
  const fact = factNamed(parameter, names.facts);
  if (!fact) return VALUE_NAMES.get(parameter)?.(value, names) ?? `${parameter}: ${value}`;
  const bound = parameter.endsWith('.min') ? 'from ' : parameter.endsWith('.max') ? 'up to ' : '';
  return `${fact.label}: ${bound}${fact.type === 'boolean' ? factInWords(fact, value === 'true') : value}`;
}

export function chipsOf(question: Question, names: Names): Chip[] {
  const years = ['yearFrom', 'yearTo'];
  const chips = Object.entries(without(filtersOf(question), years)).flatMap(([parameter, values]) =>
    valuesOf(values).map((value) => ({
      words: valueName(parameter, value, names),
      lifted: { ...question, [parameter]: toggled(values, value) },
    })),
  );
  const period = yearsIn(question)
    .replace(/^of (the )?/, '')
    .replace(/^./, (first) => first.toUpperCase());
  return period ? [...chips, { words: period, lifted: without(question, years) }] : chips;
}
