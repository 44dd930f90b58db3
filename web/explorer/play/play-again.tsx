import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CalendarDays, Shuffle, UsersRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import type { Node } from '../../../api/nodes/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { Dialog } from '../../shared/dialog.tsx';
import { NodePicker } from '../search/node-picker.tsx';
import { daysBefore, useToday } from './days.ts';
import { puzzleQuery } from './queries.ts';
import { challengePath } from './result.ts';

const PAST_DAYS = 20_000;

function PairForm(): ReactNode {
  const [from, setFrom] = useState<Node>();
  const [to, setTo] = useState<Node>();
  return (
    <div className="pair-form stack">
      <p className="muted">Pick any two people. The address of the puzzle is the link to send to a friend.</p>
      <NodePicker label="From" placeholder="From…" only="person" chosen={from} onPick={setFrom} />
      <NodePicker label="To" placeholder="To…" only="person" chosen={to} onPick={setTo} />
      {from && to && (
        <Link className="button primary" href={challengePath(from.id, to.id)}>
          Play this pair
        </Link>
      )}
    </div>
  );
}

export function PlayAgain({ isDaily }: { isDaily: boolean }): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const [, navigate] = useLocation();
  const client = useQueryClient();
  const today = useToday();
  // Some past day's pair is as fair as today's, and gives away no day to come.
  const another = useMutation({
    mutationFn: () => client.fetchQuery(puzzleQuery(daysBefore(today, 1 + Math.floor(Math.random() * PAST_DAYS)))),
  });
  return (
    <>
      <div className="play-again row">
        {!isDaily && (
          <Link className="button" href="/play">
            <CalendarDays aria-hidden /> Today's puzzle
          </Link>
        )}
        <Button
          icon={Shuffle}
          onClick={() =>
            another.mutate(undefined, { onSuccess: ({ from, to }) => navigate(challengePath(from.id, to.id)) })
          }
        >
          Another pair
        </Button>
        <Button icon={UsersRound} onClick={() => setChoosing(true)}>
          Choose a pair
        </Button>
      </div>
      {another.error && (
        <p className="note bad small" role="alert">
          {another.error.message}
        </p>
      )}
      {choosing && (
        <Dialog heading="Set a challenge" onClose={() => setChoosing(false)}>
          <PairForm />
        </Dialog>
      )}
    </>
  );
}
