import type { ReactNode } from 'react';
import type { RejectsReport } from '../../../console/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { ScrollRegion } from '../scroll-region.tsx';

// The rejected come first, so that a phone shows them without scrolling.
const COLUMNS = [
  ['rejected', 'Rejected'],
  ['loaded', 'Loaded'],
  ['outOfScope', 'Out of scope'],
  ['read', 'Read'],
] as const;

export function LoadsTable({ loads }: Pick<RejectsReport, 'loads'>): ReactNode {
  return (
    <section className="card panel" aria-labelledby="loads-heading">
      <h2 id="loads-heading">Latest loads</h2>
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
            </tr>
          </thead>
          <tbody>
            {loads.map(({ source, counts }) => (
              <tr key={source}>
                <td>{source}</td>
                {COLUMNS.map(([name]) => (
                  <td key={name} className={counts[name] > 0 ? 'number' : 'number muted'}>
                    {formatCount(counts[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </ScrollRegion>
    </section>
  );
}
