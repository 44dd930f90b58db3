import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import type { Edge, FactValue, Node, Title } from '../../../api/nodes/schemas.ts';
import { formatDay, inWords } from '../../../core/format.ts';
import { ACTING_ROLES } from '../scene/filters.ts';

const KIND_NAMES = new Map([
  ['movie', 'Film'],
  ['tvMovie', 'TV film'],
  ['tvSeries', 'Series'],
  ['tvMiniSeries', 'Mini-series'],
]);

export const kindName = (kind: string): string => KIND_NAMES.get(kind) ?? inWords(kind);

export const joinFacts = (...facts: (string | number | null | false | undefined)[]): string =>
  facts.filter(Boolean).join(' · ');

export const yearsOf = ({ year, endYear }: Title): string =>
  [year, endYear !== year && endYear].filter(Boolean).join('–');

export const starsOf = ({ rating }: Pick<Title, 'rating'>): string => (rating === null ? '' : `★ ${rating.toFixed(1)}`);

/** The line that tells namesakes apart. */
export function summaryOf(node: Node): string {
  if (node.type === 'title') {
    return joinFacts(yearsOf(node), kindName(node.kind), starsOf(node));
  }
  return joinFacts(node.knownFor ?? 'Person', node.birthYear && `b. ${node.birthYear}`);
}

export const acts = (edge: Edge): boolean => edge.roles.some((role) => ACTING_ROLES.includes(role));

/** "Neo", "Director" or "Bill Munny · Director". */
export function creditOf({ roles, characters }: Edge): string {
  const unsaid = characters.length > 0 ? roles.filter((role) => !ACTING_ROLES.includes(role)) : roles;
  return joinFacts(characters.join(' / '), ...unsaid.map(inWords));
}

const LONGEST_PHRASE = 60;

/** Whether a fact's value is short enough to choose or compare by, as a language is and a plot is not. */
export const isPhrase = (value: FactValue): boolean => String(value).length <= LONGEST_PHRASE;

export function factInWords({ type }: FactDeclaration, value: FactValue): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  // A number may be a year, so four digits go without a comma.
  if (typeof value === 'number')
    return value.toLocaleString('en', { useGrouping: 'min2', maximumSignificantDigits: 15 });
  if (typeof value !== 'string') return value.join(', ');
  return type === 'date' && !Number.isNaN(Date.parse(value)) ? formatDay(value, 'medium') : value;
}

export const typeOfId = (id: string): Node['type'] => (id.startsWith('tt') ? 'title' : 'person');

export const imdbUrl = ({ type, id }: Node): string =>
  `https://www.imdb.com/${type === 'title' ? 'title' : 'name'}/${id}/`;
