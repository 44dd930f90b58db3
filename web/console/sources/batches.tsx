import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Batch } from '../../../console/schemas.ts';
import { countOf, formatCount, inWords } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { fetchJson } from '../../shared/fetch-json.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { ActionButton } from '../action-button.tsx';
import { formatMoment } from '../time.tsx';

const SHOWN_AT_ONCE = 10;
const TONES: Record<Batch['state'], string> = { active: 'good', held: 'warn', withdrawn: '' };

function BatchRow({ source, batch: { id, file, rows, loadedAt, state } }: { source: string; batch: Batch }): ReactNode {
  const button = (action: string): ReactNode => (
    <ActionButton path={`/sources/${source}/batches/${id}/${action}`} aria-label={`${inWords(action)} batch ${id}`}>
      {inWords(action)}
    </ActionButton>
  );
  return (
    <tr>
      <td data-label="Batch">{id}</td>
      <td data-label="File">{file}</td>
      <td data-label="Rows loaded" className="number">
        {rows === null ? 'not counted yet' : formatCount(rows)}
      </td>
      <td data-label="When">{formatMoment(loadedAt)}</td>
      <td data-label="State">
        <span className={`badge ${TONES[state]}`}>{inWords(state)}</span>
      </td>
      <td>
        <div className="row">
          {state !== 'active' && button('restore')}
          {state !== 'withdrawn' && button('withdraw')}
        </div>
      </td>
    </tr>
  );
}

/** A source's ledger, newest first. */
export function Batches({ source }: { source: string }): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const query = useQuery({
    queryKey: ['sources', source],
    queryFn: ({ signal }) => fetchJson<{ batches: Batch[] }>(`/api/sources/${source}/batches`, { signal }),
    refetchInterval: 10_000,
  });
  return (
    <QueryView query={query}>
      {({ batches }) => {
        const held = batches.filter(({ state }) => state === 'held').length;
        if (batches.length === 0) return null;
        return (
          <details className="batches">
            <summary>
              {countOf(batches.length, 'batch', 'batches')}{' '}
              {held > 0 && <span className="badge warn">{formatCount(held)} held after a rollback</span>}
            </summary>
            <p className="muted small">
              A withdrawal or a restore takes effect at the next run. Neither deletes anything.
            </p>
            <table className="table stacked">
              <thead>
                <tr>
                  <th>Batch</th>
                  <th>File</th>
                  <th className="number">Rows loaded</th>
                  <th>When</th>
                  <th>State</th>
                  <th>Actions</th>
                </tr>
              </thead>
              <tbody>
                {batches
                  .slice(-shown)
                  .reverse()
                  .map((batch) => (
                    <BatchRow key={batch.id} source={source} batch={batch} />
                  ))}
              </tbody>
            </table>
            {batches.length > shown && <Button onClick={() => setShown(shown * 4)}>Show older batches</Button>}
          </details>
        );
      }}
    </QueryView>
  );
}
