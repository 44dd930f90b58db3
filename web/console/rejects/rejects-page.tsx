import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { RejectsReport } from '../../../console/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { Button, IconButton } from '../../shared/button.tsx';
import { fetchJson } from '../../shared/fetch-json.ts';
import { QueryView } from '../../shared/query-view.tsx';
import { EmptyState } from '../../shared/states.tsx';
import { Page } from '../page.tsx';
import { RejectsTable } from './rejects-table.tsx';
import { ScansTable } from './scans-table.tsx';
import './rejects.css';

const PAGE_SIZE = 50;

export default function RejectsPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const source = search.get('source') ?? '';
  const offset = Math.max(0, Number.parseInt(search.get('offset')?.slice(0, 9) ?? '', 10) || 0);
  const query = useQuery({
    queryKey: ['rejects', source, offset],
    queryFn: ({ signal }) =>
      fetchJson<RejectsReport>('/api/rejects', { query: { source, offset, limit: PAGE_SIZE }, signal }),
    placeholderData: keepPreviousData,
  });
  const turn = (by: number): void => setSearch({ source, offset: String(Math.max(0, offset + by)) });

  return (
    <Page heading="Rejects" lead="Rows that broke their source's contract, as its latest scan found them.">
      <QueryView query={query}>
        {({ scans, total, rejects }) => (
          <>
            {scans.length > 0 && <ScansTable scans={scans} />}
            <section className="card panel" aria-labelledby="rejects-heading">
              <div className="panel-top">
                <h2 id="rejects-heading">Set aside</h2>
                <div className="row">
                  <select
                    className="input"
                    aria-label="Source"
                    value={source}
                    onChange={(event) => setSearch({ source: event.target.value })}
                  >
                    {[...new Set(['', ...scans.map((scan) => scan.source), source])].map((name) => (
                      <option key={name} value={name}>
                        {name || 'All sources'}
                      </option>
                    ))}
                  </select>
                  {total > PAGE_SIZE && rejects.length > 0 && (
                    <div className="row">
                      <IconButton
                        icon={ChevronLeft}
                        label="Previous page"
                        disabled={offset === 0}
                        onClick={() => turn(-PAGE_SIZE)}
                      />
                      <span className="muted">
                        {formatCount(offset + 1)}–{formatCount(offset + rejects.length)} of {formatCount(total)} listed
                      </span>
                      <IconButton
                        icon={ChevronRight}
                        label="Next page"
                        disabled={offset + PAGE_SIZE >= total}
                        onClick={() => turn(PAGE_SIZE)}
                      />
                    </div>
                  )}
                </div>
              </div>
              {scans
                .filter((scan) => scan.kept < scan.counts.rejected && (!source || scan.source === source))
                .map((scan) => (
                  <p key={scan.source} className="note warn small">
                    The list is cut: only the first {formatCount(scan.kept)} of the {formatCount(scan.counts.rejected)}{' '}
                    rows that {scan.source} rejected were kept.
                  </p>
                ))}
              {rejects.length > 0 ? (
                <RejectsTable rejects={rejects} />
              ) : total > 0 ? (
                <EmptyState heading="The list ends before this page">
                  <Button onClick={() => setSearch({ source })}>Go to its start</Button>
                </EmptyState>
              ) : (
                <EmptyState
                  icon={CircleCheck}
                  heading={source ? `No row of ${source} is set aside` : 'No row is set aside'}
                />
              )}
            </section>
          </>
        )}
      </QueryView>
    </Page>
  );
}
