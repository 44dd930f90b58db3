import type { ReactNode } from 'react';
import type { RejectsReport } from '../../../console/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { ScrollRegion } from '../scroll-region.tsx';

export function RejectsTable({ rejects }: Pick<RejectsReport, 'rejects'>): ReactNode {
  return (
    <ScrollRegion label="Rejected rows">
      <table className="table rejects stacked">
        <thead>
          <tr>
            <th>File</th>
            <th className="number">Line</th>
            <th>Reason and row</th>
          </tr>
        </thead>
        <tbody>
          {rejects.map(({ source, file, line, reason, text }) => (
            <tr key={`${source} ${file} ${line}`}>
              <td data-label="File">{file}</td>
              <td data-label="Line" className="number">
                {formatCount(line)}
              </td>
              <td className="reject-row">
                {reason}
                <code className="muted">{text.replaceAll('\t', ' │ ')}</code>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}
