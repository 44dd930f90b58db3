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

/** Whether most of the nodes that have a text fact have more than a phrase in it. It is then nothing to colour or sort by. */
export function isProse({ name, node, type }: FactDeclaration, nodes: Node[]): boolean {
  const values = type === 'text' ? nodes.flatMap((each) => (each.type === node && each.facts[name]) || []) : [];
  return 2 * values.filter(isPhrase).length < values.length;
}

/** A fact's number may be a year, so four digits go without a comma. */
export const formatNumber = (number: number, digits = 15): string =>
  number.toLocaleString('en', { useGrouping: 'min2', maximumSignificantDigits: digits });

export const inShort = new Intl.NumberFormat('en', { notation: 'compact' }).format;

export function factInWords({ type }: FactDeclaration, value: FactValue): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'string') return value.join(', ');
  // A time without a zone would be read in the visitor's, which can move it to another day.
  const [day = ''] = value.split('T');
  return type === 'date' && !Number.isNaN(Date.parse(day)) ? formatDay(day, 'medium') : value;
}

export const isAddress = ({ type }: FactDeclaration): boolean => type === 'link' || type === 'image';

/** Those of a node's values of a fact that it can be compared by, in words. */
export function phrasesOf(node: Node, fact: FactDeclaration): string[] {
  const values = isAddress(fact) ? [] : [node.facts[fact.name] ?? []].flat();
  return values.filter(isPhrase).map((value) => factInWords(fact, value));
}

export const typeOfId = (id: string): Node['type'] => (id.startsWith('tt') ? 'title' : 'person');

export const imdbUrl = ({ type, id }: Node): string =>
  `https://www.imdb.com/${type === 'title' ? 'title' : 'name'}/${id}/`;
