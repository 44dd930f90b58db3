import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RejectsReport } from '../../../console/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { ScrollRegion } from '../scroll-region.tsx';

// The rejected come first, so that a phone shows them without scrolling.
const COLUMNS = [
  ['rejected', 'Rows rejected'],
  ['loaded', 'Rows accepted'],
  ['outOfScope', 'Out of scope'],
  ['read', 'Rows read'],
] as const;

export function ScansTable({ scans }: Pick<RejectsReport, 'scans'>): ReactNode {
  return (
    <section className="card panel" aria-labelledby="scans-heading">
      <h2 id="scans-heading">Latest scans</h2>
      <ScrollRegion label="Rows by source">
        <table className="table rejects">
          <thead>
            <tr>
              <th>Source</th>
              {COLUMNS.map(([name, label]) => (
                <th key={name} className="number">
                  {label}
                </th>
              ))}
              <th>Scanned by</th>
            </tr>
          </thead>
          <tbody>
            {scans.map(({ source, counts, refused, runId }) => (
              <tr key={source}>
                <td>
                  {source} {refused && <span className="badge bad">File refused</span>}
                </td>
                {COLUMNS.map(([name]) => (
                  <td key={name} className={counts[name] > 0 ? 'number' : 'number muted'}>
                    {formatCount(counts[name])}
                  </td>
                ))}
                <td>
                  <Link href={`~/runs/${runId}`}>Run {runId}</Link>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
    </section>
  );
}
