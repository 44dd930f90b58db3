import { useMutation, useQuery } from '@tanstack/react-query';
import { Bookmark, Check, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NewMark, TitleMarks } from '../../../lists/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { fetchJson } from '../../shared/fetch-json.ts';
import { refreshLists } from '../../shared/lists/list-queries.ts';
import { API } from '../client/requests.ts';
import { useListsServed, useMarks } from './use-marks.ts';
import './marks.css';

const RATINGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const inWords = ({ list, seen, rating }: TitleMarks['others'][number]): string =>
  `${rating !== null ? `Rated ${rating} in` : seen ? 'Seen in' : 'Listed in'} “${list}”`;

function Buttons({ id }: { id: string }): ReactNode {
  const path = `${API}/marks/${id}`;
  const { data } = useQuery({ queryKey: ['marks', id], queryFn: () => fetchJson<TitleMarks>(path) });
  const marking = useMutation({
    mutationFn: (mark: NewMark | null) => fetchJson(path, mark ? { method: 'PUT', json: mark } : { method: 'DELETE' }),
    // Quick clicks reach the server in their order.
    scope: { id: 'marks' },
    onSettled: refreshLists,
  });
  // A click shows at once, and the next click builds on it.
  const own = marking.isPending ? marking.variables : data?.own;
  const others = data?.others ?? [];
  const isSeenElsewhere = others.some(({ seen }) => seen);
  const badge = useMarks().get(id)?.rating;
  const rating = own?.rating ?? (others.some((other) => other.rating === badge) ? badge : null) ?? 0;
  const isWanted = own?.seen === false;
  const unrated = isSeenElsewhere ? null : { seen: true };

  return (
    <div className="mark-buttons">
      <div className="row">
        <Button
          icon={Check}
          aria-pressed={Boolean(own?.seen) || isSeenElsewhere}
          aria-disabled={isSeenElsewhere}
          onClick={() => isSeenElsewhere || marking.mutate(own?.seen ? null : { seen: true })}
        >
          Seen
        </Button>
        {(isWanted || !(own?.seen || isSeenElsewhere)) && (
          <Button
            icon={Bookmark}
            aria-pressed={isWanted}
            onClick={() => marking.mutate(isWanted ? null : { seen: false })}
          >
            Want to see
          </Button>
        )}
        {rating > 0 && <span className="small muted">You rated it {rating}</span>}
      </div>
      <fieldset className="mark-stars" aria-label="Your rating">
        {RATINGS.map((stars) => (
          <button
            key={stars}
            type="button"
            className={stars <= rating ? 'lit' : ''}
            aria-label={`Rate ${stars} out of 10`}
            aria-pressed={stars === own?.rating}
            title={stars === own?.rating ? 'Take the rating off' : `Rate ${stars} out of 10`}
            onClick={() => marking.mutate(stars === own?.rating ? unrated : { seen: true, rating: stars })}
          >
            <Star aria-hidden />
          </button>
        ))}
      </fieldset>
      {others.length > 0 && <p className="small muted">{others.map(inWords).join('. ')}.</p>}
      {marking.error && (
        <p role="alert" className="note bad small">
          {marking.error.message}
        </p>
      )}
    </div>
  );
}

/** Marks a title seen, wanted or rated, each in one click. It draws nothing where lists are not served. */
export const MarkButtons = ({ id }: { id: string }): ReactNode => useListsServed() && <Buttons key={id} id={id} />;
