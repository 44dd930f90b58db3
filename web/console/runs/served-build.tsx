import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Overview } from '../../../console/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { Facts } from '../facts.tsx';
import { RelativeTime } from '../time.tsx';

const ORIGINS = { demo: 'The demo', imdb: 'IMDb', mirror: 'A mirror', folder: 'A folder' };

export function ServedBuild({ served, runs, nextBuildAt, lastGoodRunId }: Overview): ReactNode {
  const checkedAt = runs.find(({ id }) => id === lastGoodRunId)?.finishedAt;
  const schedule = {
    'Last good run': checkedAt && <RelativeTime time={checkedAt} />,
    'Next run': nextBuildAt && <RelativeTime time={nextBuildAt} />,
  };
  return (
    <section className="card panel" aria-labelledby="served-heading">
      <div className="panel-top">
        <h2 id="served-heading">Being served</h2>
        {served && (
          <p className="muted small">
            Build <code>{served.id}</code>, from <Link href={`/${served.runId}`}>run {served.runId}</Link>
          </p>
        )}
      </div>
      {served ? (
        <Facts
          className="figures"
          facts={Object.fromEntries(
            (['titles', 'people', 'credits'] as const).map((name) => [name, formatCount(served.counts[name])]),
          )}
        />
      ) : (
        <p className="muted">No catalogue has been published yet.</p>
      )}
      <Facts
        facts={{
          Built: served && <RelativeTime time={served.builtAt} />,
          Origin: served && ORIGINS[served.source],
          Snapshot: served?.snapshotDate,
          ...schedule,
        }}
      />
    </section>
  );
}
