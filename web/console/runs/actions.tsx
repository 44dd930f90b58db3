import { type UseMutationResult, useMutation, useQueryClient } from '@tanstack/react-query';
import { Ban, Play, RotateCw, Undo2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { BuildFacts, Run, StartedRun } from '../../../console/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { Dialog } from '../../shared/dialog.tsx';
import { fetchJson } from '../../shared/fetch-json.ts';
import { formatMoment } from '../time.tsx';

/** Posts, and then opens the run that the answer names. */
function useAction(path: string, json: object): UseMutationResult<StartedRun, Error, void> {
  const queryClient = useQueryClient();
  const [location, navigate] = useLocation();
  return useMutation({
    mutationFn: () => fetchJson<StartedRun>(`/api${path}`, { json }),
    onSuccess: ({ id }) => navigate(`/${id}`, { replace: location === `/${id}` }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['runs'] }),
  });
}

function ActionButton({
  path,
  json = {},
  ...button
}: ComponentProps<typeof Button> & { path: string; json?: object }): ReactNode {
  const { mutate, reset, isPending, error } = useAction(path, json);
  return (
    <>
      <Button {...button} aria-disabled={isPending} onClick={() => isPending || mutate()} />
      {error && (
        <Dialog heading="That did not work" onClose={reset}>
          <p role="alert">{error.message}</p>
        </Dialog>
      )}
    </>
  );
}

export function RunNowButton(): ReactNode {
  return (
    <ActionButton path="/runs" variant="primary" icon={Play}>
      Run now
    </ActionButton>
  );
}

export function CancelButton({ run }: { run: Run }): ReactNode {
  return (
    <ActionButton path={`/runs/${run.id}/cancel`} variant="danger" icon={Ban}>
      Cancel
    </ActionButton>
  );
}

export function RetryButtons({ run }: { run: Run }): ReactNode {
  const path = `/runs/${run.id}/retry`;
  return (
    <>
      {run.summary?.includes(' shrank: ') && (
        <ActionButton path={path} json={{ allowShrink: true }}>
          Accept the smaller source
        </ActionButton>
      )}
      <ActionButton path={path} variant="primary" icon={RotateCw}>
        Retry
      </ActionButton>
    </>
  );
}

const describeBuild = ({ id, builtAt, counts }: BuildFacts): string =>
  `${id} (${formatMoment(builtAt)}, ${countOf(counts.titles, 'title')})`;

export function RollBackButton({ served, previous }: { served: BuildFacts; previous: BuildFacts }): ReactNode {
  // The builds are held as they were when it was pressed, so that a publish cannot change what is being confirmed.
  const [asked, setAsked] = useState<{ from: BuildFacts; to: BuildFacts } | null>(null);
  return (
    <>
      <Button icon={Undo2} onClick={() => setAsked({ from: served, to: previous })}>
        Roll back
      </Button>
      {asked && (
        <Dialog heading="Put the previous catalogue back?" onClose={() => setAsked(null)}>
          <p>
            Readers get build {describeBuild(asked.to)} in place of {describeBuild(asked.from)}.
          </p>
          <p className="muted">Later builds do not publish the same inputs again, unless given --republish.</p>
          <div className="row">
            <ActionButton path="/rollback" json={{ from: asked.from.id }} variant="primary" icon={Undo2}>
              Roll back
            </ActionButton>
            <Button onClick={() => setAsked(null)}>Keep this build</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
