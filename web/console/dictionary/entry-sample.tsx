import type { ReactNode } from 'react';
import { QueryView } from '../../shared/query-view.tsx';
import { RowsTable } from '../rows-table.tsx';
import { ScrollRegion } from '../scroll-region.tsx';
import { useSample } from './queries.ts';

export function EntrySample({ relation }: { relation: string }): ReactNode {
  return (
    <QueryView query={useSample(relation)}>
      {({ rows }) =>
        rows.length > 0 && (
          <ScrollRegion label="Sample rows" className="card entry-sample">
            <RowsTable caption="Sample rows" rows={rows} />
          </ScrollRegion>
        )
      }
    </QueryView>
  );
}
