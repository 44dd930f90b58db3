import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { RejectsReport } from '../../../console/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { ScrollRegion } from '../scroll-region.tsx';

export function RejectsTable({ rejects }: Pick<RejectsReport, 'rejects'>): ReactNode {
  return (
    <ScrollRegion label="Rejected rows">
      <table className="table rejects">
        <thead>
          <tr>
            <th>File</th>
            <th className="number">Line</th>
            <th>Reason and row</th>
            <th>Found by</th>
          </tr>
        </thead>
        <tbody>
          {rejects.map(({ source, file, line, reason, text, runId }) => (
            <tr key={`${source} ${file} ${line}`}>
              <td>{file}</td>
              <td className="number">{formatCount(line)}</td>
              <td className="reject-row">
                {reason}
                <code className="muted">{text.replaceAll('\t', ' │ ')}</code>
              </td>
              <td>
                <Link href={`~/runs/${runId}`}>Run {runId}</Link>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollRegion>
  );
}
