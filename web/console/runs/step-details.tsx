import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { LogLine, StepRecord } from '../../../console/schemas.ts';
import { formatCount, inWords } from '../../../core/format.ts';
import { withQuery } from '../../shared/fetch-json.ts';
import { Facts } from '../facts.tsx';
import { RowsTable } from '../rows-table.tsx';
import { ScrollRegion } from '../scroll-region.tsx';
import { formatClock, formatDuration, lengthOf } from '../time.tsx';
import { LogLines } from './log-lines.tsx';

interface StepDetailsProps {
  step: StepRecord;
  /** The whole run's. */
  logs: LogLine[];
  /** Tells its regions from others on the page. */
  label: string;
}

export function StepDetails({ step, logs, label }: StepDetailsProps): ReactNode {
  const { name, kind, subject, counts, attempts, failingRows } = step;
  const lines = logs.filter((line) => line.step === name);
  const figures = Object.entries(counts ?? {}).map(([what, count]) => [inWords(what), formatCount(count)]);
  const attemptRows = attempts.map((attempt) => ({
    Attempt: attempt.number,
    Started: formatClock(attempt.startedAt),
    Took: formatDuration(lengthOf(attempt)),
    Error: attempt.error ?? '',
  }));
  return (
    <div className="step-details">
      {figures.length > 0 && <Facts facts={Object.fromEntries(figures)} />}
      {kind === 'load' && subject && (failingRows?.length || counts?.rejected) ? (
        <Link href={`~${withQuery('/rejects', { source: subject })}`}>See the rows that its latest scan set aside</Link>
      ) : null}
      {failingRows && failingRows.length > 0 && (
        <ScrollRegion label={`Rows of ${label}`}>
          <RowsTable caption="Failing rows" rows={failingRows} />
        </ScrollRegion>
      )}
      {attempts.length > 1 && (
        <ScrollRegion label={`Attempts of ${label}`}>
          <RowsTable caption="Attempts" rows={attemptRows} />
        </ScrollRegion>
      )}
      {lines.length > 0 && <LogLines label={`Log of ${label}`} lines={lines} />}
      {attempts.length === 0 && (
        <p className="muted">Not started. It comes after {step.after.join(', ') || 'nothing'}.</p>
      )}
    </div>
  );
}
