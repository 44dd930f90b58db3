import { Ban, Play, Redo2, RotateCw, Undo2 } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { BuildFacts, Run, RunReport } from '../../../console/schemas.ts';
import { countOf } from '../../../core/format.ts';
import type { Button } from '../../shared/button.tsx';
import { ActionButton, ConfirmedButton } from '../action-button.tsx';
import { formatMoment } from '../time.tsx';

const describeBuild = ({ id, builtAt, counts }: BuildFacts): string =>
  `${id} (${formatMoment(builtAt)}, ${countOf(counts.titles, 'title')})`;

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

function RetryButton({
  run,
  accept,
  ...button
}: ComponentProps<typeof Button> & { run: RunReport; accept?: string }): ReactNode {
  const path = `/runs/${run.id}/retry`;
  if (!run.retryWarning) return <ActionButton {...button} path={path} json={{ accept }} />;
  return (
    <ConfirmedButton
      {...button}
      path={path}
      json={{ accept, isConfirmed: true }}
      question="Retry an older run?"
      consequences={<p>{run.retryWarning}</p>}
    />
  );
}

export function RetryButtons({ run }: { run: RunReport }): ReactNode {
  const refused = run.steps.filter(({ gate }) => gate);
  return (
    <>
      {refused.map(({ name, subject, gate }) => (
        <RetryButton key={name} run={run} accept={subject ?? undefined}>
          {gate === 'size'
            ? `Accept the smaller source${refused.length > 1 ? ` ${subject}` : ''}`
            : `Accept ${subject} as it is`}
        </RetryButton>
      ))}
      <RetryButton run={run} variant="primary" icon={RotateCw}>
        Retry
      </RetryButton>
    </>
  );
}

export function RollBackButton({ served, previous }: { served: BuildFacts; previous: BuildFacts }): ReactNode {
  return (
    <ConfirmedButton
      icon={Undo2}
      path="/rollback"
      json={{ from: served.id }}
      question="Put the previous catalogue back?"
      consequences={
        <>
          <p>
            {previous.id === served.id
              ? 'The last run only added batches that no mart shows. They will be held, and the catalogue stays as it is.'
              : `Readers get build ${describeBuild(previous)} in place of ${describeBuild(served)}.`}
          </p>
          <p className="muted">Later builds do not publish the same inputs again, unless you undo the rollback.</p>
        </>
      }
    >
      Roll back
    </ConfirmedButton>
  );
}

export function UndoRollbackButton({ rolledBack }: { rolledBack: BuildFacts }): ReactNode {
  return (
    <ConfirmedButton
      icon={Redo2}
      path="/rollback/undo"
      question="Publish again what was rolled back?"
      consequences={
        <p>
          This undoes the rollback from build {describeBuild(rolledBack)}. Its held batches are restored, and a run
          builds from its origin as that is now.
        </p>
      }
    >
      Undo the rollback
    </ConfirmedButton>
  );
}
