import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useMeta } from '../client/queries.ts';
import { addressOf, type Question } from './question.ts';
import { useEnoughVotes } from './sort-menu.tsx';

const NINETIES_THRILLERS = { genres: 'Thriller', yearFrom: '1990', yearTo: '1999' };
const SERIES = { kinds: 'tvSeries,tvMiniSeries' };
const SHORT_FILMS = { kinds: 'movie', runtimeTo: '100' };

/** Questions to start from, for someone who has asked none yet. */
export function Ideas(): ReactNode {
  const meta = useMeta();
  const minVotes = useEnoughVotes();
  const best = meta?.rated ? { sort: 'rating', minVotes } : {};
  const ideas: Record<string, Question | false> = {
    'The best films': Boolean(meta?.rated) && { kinds: 'movie', ...best },
    'Hidden gems': Boolean(minVotes) && { kinds: 'movie', ...best, maxVotes: `${minVotes}0` },
    'Thrillers of the 90s': { ...NINETIES_THRILLERS, ...best },
    'A series to start': { ...SERIES, ...best },
    'Over in 100 minutes': { ...SHORT_FILMS, ...best },
    'The busiest directors': { show: 'people', roles: 'director', sort: 'titles' },
  };
  return (
    <nav className="chips browse-ideas" aria-label="Questions to try">
      {Object.entries(ideas).map(
        ([words, question]) =>
          question && (
            <Link key={words} className="button chip" href={addressOf(question)}>
              {words}
            </Link>
          ),
      )}
    </nav>
  );
}
