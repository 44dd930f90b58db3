import type { Node } from '../../../api/nodes/schemas.ts';
import { API } from '../client/requests.ts';

/** The parameters of `GET /titles` or `GET /people`, as the address spells them. `show` says which is asked. */
export type Question = Record<string, string | undefined>;

export type Show = 'titles' | 'people' | 'centres';

/** These say how to list the matches. All other parameters are filters. */
const NOT_FILTERS = ['show', 'sort', 'order', 'limit'];
/** The filters that a question keeps when it turns from titles to people, or back. */
const SHARED_FILTERS = ['kinds', 'genres', 'yearFrom', 'yearTo', 'minRating'];

const keep = (question: Question, isKept: (name: string) => boolean): Question =>
  Object.fromEntries(Object.entries(question).filter(([name, value]) => value && isKept(name)));

/**
 * A fact's value may hold a comma. One with a space after it, as in "Korea, South", never parts two values. Any other,
 * as in "1,000 km", is `%2C` in an address, and in a question it is a NUL, which no value can hold.
 */
const SEPARATOR = /,(?! )/g;

const splitList = (list = ''): string[] => list.split(SEPARATOR).flatMap((value) => value.trim() || []);

export const valuesOf = (list?: string): string[] => splitList(list).map((value) => value.replaceAll('\0', ','));

export const listOf = (values: string[]): string => values.map((value) => value.replace(SEPARATOR, '\0')).join(',');

/** A repeated parameter adds to its list, as in the API. The page does its own paging and counting. */
export function readQuestion(query: string): Question {
  const search = new URLSearchParams(query.replace(/\bfact\.[^&]*/g, (pair) => pair.replace(/%2C/gi, '%00')));
  const given = Object.fromEntries([...search.keys()].map((name) => [name, search.getAll(name).join(',')]));
  return keep(given, (name) => name !== 'cursor' && name !== 'facets');
}

/** The API splits a list at every comma, unless the whole is a value. So such values get a parameter each. */
function withParameters(path: string, question: Question): string {
  const pairs = Object.entries(question).flatMap(([name, list = '']) =>
    (list.includes(', ') || list.includes('\0') ? splitList(list) : [list])
      .filter(Boolean)
      .map((value) => [name, value]),
  );
  const query = new URLSearchParams(pairs).toString().replaceAll('%2C', ',').replaceAll('%00', '%2C');
  return query ? `${path}?${query}` : path;
}

export const addressOf = (question: Question): string => withParameters('/browse', question);

export const showOf = ({ show }: Question): Show => (show === 'people' || show === 'centres' ? show : 'titles');

export const nodeTypeOf = (question: Question): Node['type'] => (showOf(question) === 'titles' ? 'title' : 'person');

/** The request for one page of the question's answer. */
export const requestOf = (question: Question): string =>
  withParameters(`${API}/${showOf(question)}`, without(question, ['show']));

export const without = (question: Question, names: string[]): Question =>
  keep(question, (name) => !names.includes(name));

export const filtersOf = (question: Question): Question => without(question, NOT_FILTERS);

/** The filters that say which of a person's credits count. */
export const creditFiltersOf = (question: Question): Question =>
  keep(question, (name) => [...SHARED_FILTERS, 'roles', 'minVotes'].includes(name));

/** The same question about titles or about people, as far as it can be asked of them. */
export const turnedTo = (show: Show, question: Question): Question => ({
  show: show === 'titles' ? undefined : show,
  ...(show !== 'centres' && keep(question, (name) => SHARED_FILTERS.includes(name))),
});

/** The API ignores letter case. */
const isSame = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const holds = (list: string | undefined, value: string): boolean =>
  valuesOf(list).some((each) => isSame(each, value));

export function toggled(list: string | undefined, value: string): string {
  const others = valuesOf(list).filter((each) => !isSame(each, value));
  return listOf(holds(list, value) ? others : [...others, value]);
}

/** The end just given wins: the other is let go, if the two would hold nothing between them. */
export function withEnd(question: Question, [low, high]: [string, string], end: string, value: string): Question {
  const next = { ...question, [end]: value };
  const [from, to] = [next[low], next[high]];
  const crossed = from && to && (Number.isNaN(Number(from)) ? from > to : Number(from) > Number(to));
  return crossed ? without(next, [end === low ? high : low]) : next;
}
