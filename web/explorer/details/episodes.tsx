import { type CSSProperties, type ReactNode, useEffect, useId, useState } from 'react';
import type { Episode, Episodes as Reply } from '../../../api/episodes/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { MAX_LIMIT, nodeUrl } from '../client/requests.ts';
import { usePages } from '../client/use-pages.ts';
import { joinFacts, starsOf } from '../nodes/describe.ts';
import { PagedRows } from '../rows/paged-rows.tsx';

/** A soap has thousands. Past this many, the rest wait to be asked for. */
const READ_AT_ONCE = 800;

const numberOf = ({ season, episode }: Episode): string =>
  joinFacts(season !== null && `Season ${season}`, episode !== null && `Episode ${episode}`);

/** A row for each season. The deeper a cell's colour, the better it is rated among the series' own episodes. */
export function Episodes({ id }: { id: string }): ReactNode {
  const pages = usePages<Reply>(`${nodeUrl(id)}/episodes`, { limit: MAX_LIMIT });
  const episodes = (pages.data ?? []).flatMap(({ results }) => results);
  useEffect(() => {
    if (episodes.length < READ_AT_ONCE && pages.hasNextPage && !pages.isFetching && !pages.error) void pages.readOn();
  });

  const ratings = episodes.flatMap(({ rating }) => rating ?? []);
  const [worst, best] = [Math.min(...ratings), Math.max(...ratings)];
  const [picked, setPicked] = useState<Episode>();
  const chosen = picked ?? episodes.find(({ rating }) => rating === best) ?? episodes[0];
  const group = useId();

  const cell = (episode: Episode): ReactNode => {
    const { rating } = episode;
    const words = joinFacts(numberOf(episode), episode.name, starsOf(episode));
    const strength = rating === null ? 0 : (rating - worst + 0.1) / (best - worst + 0.1);
    return (
      <label key={episode.id} title={words} style={{ '--strength': strength } as CSSProperties}>
        <input
          type="radio"
          name={group}
          aria-label={words}
          checked={episode.id === chosen?.id}
          onChange={() => setPicked(episode)}
        />
        <span aria-hidden>{ratings.length > 0 ? (rating?.toFixed(1) ?? '–') : (episode.episode ?? '–')}</span>
      </label>
    );
  };
  const seasons = [...new Set(episodes.map(({ season }) => season))].map((season) => (
    <li key={season}>
      <b aria-hidden>{season === null ? '?' : `S${season}`}</b>
      <div>{episodes.filter((episode) => episode.season === season).map(cell)}</div>
    </li>
  ));

  return (
    <>
      {chosen && (
        <p className="episode node-lines">
          <span className="node-name title">{chosen.name}</span>{' '}
          <span className="node-note">
            {joinFacts(
              numberOf(chosen),
              chosen.year,
              starsOf(chosen),
              chosen.rating === best && !pages.hasNextPage && 'the best',
            )}
          </span>
        </p>
      )}
      <PagedRows
        pages={pages}
        rows={seasons}
        className="seasons"
        label={countOf(pages.data?.[0]?.total ?? 0, 'episode')}
        empty="The catalogue has no episodes of this series."
      />
    </>
  );
}
