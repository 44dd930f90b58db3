// The ways to find names, each a query for their ranks. They read the lookup's values by the names that
// find-names.ts gives them. Each reads a bounded number of rows, however large the catalogue is.
import { startsWith } from './text-patterns.ts';
import { KNOWN, WELL_KNOWN } from './tiers.ts';

export interface Sources {
  names: string;
  words: string;
  /** Conditions on a row of each. */
  allowedName: string;
  allowedWord: string;
  /** Whether a name that holds a wanted word may still be turned down. */
  checksNames: boolean;
}

/** Beyond the well-known names, a prefix reads this many index entries and no more. */
const RANGE = 150;
const COMPLETIONS = 10;
const SPELLING = 'imdb.search_spelling(key)';

export const bySpelling = ({ names, allowedName }: Sources): string => `
  select rank from unnest(spellings) as spelling, lateral (
    select rank from ${names}
    where ${SPELLING} = imdb.search_spelling(spelling) and ${allowedName} order by rank limit most
  ) as spelled`;

// PostgreSQL reads a later part of a union only if the earlier ones fall short of the limit.
export function byPrefix({ names, allowedName }: Sources): string {
  const inTier = (tier: string, above: number, range: number): string => `(
    select rank from (
      select rank, type, kind, year from ${names}
      where ${tier} and ${startsWith(SPELLING, 'prefix')} order by ${SPELLING} limit ${range}
    ) as tier
    where rank > ${above} and ${allowedName} order by rank limit most)`;
  return `
    ${inTier(`rank <= ${WELL_KNOWN}`, 0, WELL_KNOWN)}
    union all ${inTier(`rank <= ${KNOWN}`, WELL_KNOWN, RANGE)}
    union all ${inTier('true', KNOWN, RANGE)}
    limit most`;
}

function holding({ names, allowedName, checksNames }: Sources, wordRows: string): string {
  const held = `select unnest(top_ranks[:depth]) as rank from (${wordRows}) as word order by rank`;
  if (!checksNames) return `${held} limit most`;
  return `
    select rank from (${held} limit depth) as held, lateral (
      select from ${names}
      where rank = held.rank and ${allowedName} and replace(key, ' ', '') like all(fragments) offset 0
    ) as name
    limit most`;
}

export function byWords(sources: Sources): string {
  const wordRows = `select top_ranks from ${sources.words} where word = wanted and ${sources.allowedWord}`;
  return `select rank from unnest(words) as wanted, lateral (${holding(sources, wordRows)}) as holding`;
}

export function byWordPrefix(sources: Sources): string {
  const inTier = (tier: string, above: number, range: number): string => `(
    select top_ranks from (
      select best_rank, type, top_ranks from ${sources.words}
      where ${tier} and ${startsWith('word', 'word_prefix')} order by word limit ${range}
    ) as tier
    where best_rank > ${above} and ${sources.allowedWord} order by best_rank limit ${COMPLETIONS})`;
  const tiers = [inTier(`best_rank <= ${WELL_KNOWN}`, 0, WELL_KNOWN), inTier('true', WELL_KNOWN, RANGE)];
  return holding(sources, `${tiers.join(' union all ')} limit ${COMPLETIONS}`);
}
