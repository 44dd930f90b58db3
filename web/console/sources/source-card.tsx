import { Download, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { SourceStatus } from '../../../console/schemas.ts';
import { ActionButton } from '../action-button.tsx';
import { Facts } from '../facts.tsx';
import { StateBadge } from '../state-badge.tsx';
import { RelativeTime } from '../time.tsx';
import { Batches } from './batches.tsx';

export function SourceCard({ source }: { source: SourceStatus }): ReactNode {
  const { name, description, mode, schedule, isPaused, nextAt, result } = source;
  const path = `/sources/${name}`;
  return (
    <section className="card panel source" aria-label={name}>
      <div className="panel-top">
        <div className="row">
          <h2>{name}</h2>
          {result && <StateBadge state={result.state} />}
          {isPaused && <span className="badge warn">Paused</span>}
        </div>
        <div className="row">
          <ActionButton path={`${path}/${isPaused ? 'resume' : 'pause'}`} icon={isPaused ? Play : Pause}>
            {isPaused ? 'Resume' : 'Pause'}
          </ActionButton>
          <ActionButton path={`${path}/fetch`} icon={Download}>
            Fetch now
          </ActionButton>
        </div>
      </div>
      {description && <p className="muted">{description}</p>}
      <Facts
        facts={{
          'Last good fetch': result?.goodAt ? <RelativeTime time={result.goodAt} /> : 'none on record',
          'Last tried': result && (
            <>
              <RelativeTime time={result.at} />, in <Link href={`~/runs/${result.runId}`}>run {result.runId}</Link>
            </>
          ),
          Schedule: schedule ? <code>{schedule}</code> : 'the main one',
          'Next fetch': nextAt && <RelativeTime time={nextAt} />,
          Mode: mode,
        }}
      />
      {result?.summary && <p className={result.state === 'failed' ? 'note bad small' : 'small'}>{result.summary}</p>}
      {mode && <Batches source={name} />}
    </section>
  );
}
