import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Flag, Lightbulb } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../shared/button.tsx';
import { hereIn } from './game.ts';
import { hintFrom, hintsTakenHere } from './hint.ts';
import { routesQuery } from './queries.ts';
import type { Playing } from './use-game.ts';

/** The score so far, hints for where the player stands, and the way out. */
export function Help({ game, change }: Playing): ReactNode {
  const [doubting, setDoubting] = useState(false);
  const client = useQueryClient();
  const here = hereIn(game).id;
  const query = routesQuery(here, game.to.id);
  const taken = hintsTakenHere(game) > 0;
  const { data } = useQuery({ ...query, enabled: taken });
  const hint = taken && data ? hintFrom(game, data) : undefined;
  // A hint counts only once it can be shown.
  const ask = useMutation({ mutationFn: () => client.fetchQuery(query) });

  return (
    <>
      <div className="play-score">
        <p>
          <b className="play-figure">{game.moves.length}</b> {game.moves.length === 1 ? 'move' : 'moves'}
        </p>
        <p>
          <b className="play-figure">{game.par}</b> par
        </p>
        <Button
          icon={Lightbulb}
          aria-disabled={hint?.isLast}
          onClick={() =>
            hint?.isLast || ask.mutate(undefined, { onSuccess: () => change({ hints: [...game.hints, here] }) })
          }
        >
          {hint ? 'Tell me' : 'Hint'}
        </Button>
        <Button
          icon={Flag}
          variant={doubting ? 'danger' : 'quiet'}
          onClick={() => (doubting ? change({ gaveUp: true }) : setDoubting(true))}
          onBlur={() => setDoubting(false)}
        >
          {doubting ? 'Really?' : 'Give up'}
        </Button>
      </div>
      <div role="status" className="play-hint small">
        {hint && <p className="note warn">{hint.words}</p>}
        {ask.error && <p className="note bad">{ask.error.message}</p>}
      </div>
    </>
  );
}
