import type { ReactNode } from 'react';
import type { ImportReport } from '../../../lists/schemas.ts';
import { UnmatchedList } from '../../shared/unmatched-list.tsx';

export function ImportResult({ report }: { report: ImportReport }): ReactNode {
  return (
    <>
      <p className="note good">
        {report.notes.join(' ')} {report.total > 0 && 'Open it under Lists in the explorer.'}
      </p>
      {report.unmatched > 0 && <UnmatchedList rows={report.unmatchedRows} total={report.unmatched} />}
    </>
  );
}
