import { useMutation, useQueryClient } from '@tanstack/react-query';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import type { StartedRun } from '../../console/schemas.ts';
import { Button } from '../shared/button.tsx';
import { Dialog } from '../shared/dialog.tsx';
import { fetchJson } from '../shared/fetch-json.ts';

interface Action {
  /** Under `/api`. */
  path: string;
  json?: object;
}

type ActionProps = ComponentProps<typeof Button> & Action;

/** Posts, and then opens the run that the answer names, if it names one. */
export function ActionButton({ path, json = {}, ...button }: ActionProps): ReactNode {
  const queryClient = useQueryClient();
  const [, navigate] = useLocation();
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn: () => fetchJson<StartedRun | undefined>(`/api${path}`, { json }),
    onSuccess: (run) => run && navigate(`~/runs/${run.id}`, { replace: location.pathname === `/runs/${run.id}` }),
    onSettled: () => queryClient.invalidateQueries(),
  });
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

interface Question extends Action {
  question: string;
  consequences: ReactNode;
}

/** Asks first. What it asks is held as it was when pressed, so that a publish cannot change what is being confirmed. */
export function ConfirmedButton({ path, json, question, consequences, ...button }: ActionProps & Question): ReactNode {
  const [asked, setAsked] = useState<Question | null>(null);
  return (
    <>
      <Button {...button} onClick={() => setAsked({ path, json, question, consequences })} />
      {asked && (
        <Dialog heading={asked.question} onClose={() => setAsked(null)}>
          {asked.consequences}
          <div className="row">
            <ActionButton {...button} path={asked.path} json={asked.json} variant="primary" />
            <Button onClick={() => setAsked(null)}>Keep this build</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
