import { FILLERS, synonymsOf } from '../names/vocabulary.ts';
import type { Why } from './schemas.ts';
import { COSTS } from './scoring/costs.ts';
import type { Match } from './scoring/ranking.ts';

export const BY_ID: Why = { matchedName: null, matchedBy: 'id', matchedPerson: null, reason: 'Has this IMDb id' };

function reasonForName({ name, cost }: Match, words: string[]): string {
  const spelling = name.key.replaceAll(' ', '');
  const isMissing = (word: string): boolean =>
    !FILLERS.has(word) && ![word, ...synonymsOf(word)].some((form) => spelling.includes(form));
  const missing = cost >= COSTS.otherGivenName ? words.filter(isMissing) : [];
  const matches = name.variant === 'primary' ? 'The name matches' : `Also known as ${name.name}`;
  return missing.length > 0 ? `${matches}, without “${missing.join(' ')}”` : matches;
}

function reasonFor(match: Match, person = ''): string {
  const { name, evidence } = match;
  switch (evidence.by) {
    case 'name':
      return reasonForName(match, evidence.words);
    case 'credit':
      return `${evidence.isDirector ? 'Directed by' : 'With'} ${person}`;
    case 'character':
      return `${name.name}, played by ${person}`;
    case 'initials':
      return name.variant === 'primary' ? 'The initials match' : `The initials match ${name.name}`;
    case 'number':
      return `Number ${evidence.number} in its series`;
  }
}

/** Says why a result matched. The person is the one whom the match's evidence names. */
export const explain = (match: Match, person?: { id: string; name: string }): Why => ({
  matchedName: match.name.variant === 'primary' ? null : match.name.name,
  matchedBy: match.evidence.by,
  matchedPerson: person ? { id: person.id, name: person.name } : null,
  reason: reasonFor(match, person?.name),
});
