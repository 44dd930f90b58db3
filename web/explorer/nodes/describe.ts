import type { Edge, Node, Title } from '../../../api/nodes/schemas.ts';
import { inWords } from '../../../core/format.ts';
import { ACTING_ROLES } from '../scene/filters.ts';

const KIND_NAMES: Record<string, string> = {
  movie: 'Film',
  tvMovie: 'TV film',
  tvSeries: 'Series',
  tvMiniSeries: 'Mini-series',
};

export const kindName = (kind: string): string => KIND_NAMES[kind] ?? inWords(kind);

export const joinFacts = (...facts: (string | number | null | false | undefined)[]): string =>
  facts.filter(Boolean).join(' · ');

export const yearsOf = ({ year, endYear }: Title): string =>
  [year, endYear !== year && endYear].filter(Boolean).join('–');

/** The line that tells namesakes apart. */
export function summaryOf(node: Node): string {
  if (node.type === 'title') {
    return joinFacts(yearsOf(node), kindName(node.kind), node.rating !== null && `★ ${node.rating.toFixed(1)}`);
  }
  return joinFacts(node.knownFor ?? 'Person', node.birthYear && `b. ${node.birthYear}`);
}

export const acts = (edge: Edge): boolean => edge.roles.some((role) => ACTING_ROLES.includes(role));

/** "Neo", "Director" or "Bill Munny · Director". */
export function creditOf({ roles, characters }: Edge): string {
  const unsaid = characters.length > 0 ? roles.filter((role) => !ACTING_ROLES.includes(role)) : roles;
  return joinFacts(characters.join(' / '), ...unsaid.map(inWords));
}

export const typeOfId = (id: string): Node['type'] => (id.startsWith('tt') ? 'title' : 'person');

export const imdbUrl = ({ type, id }: Node): string =>
  `https://www.imdb.com/${type === 'title' ? 'title' : 'name'}/${id}/`;
