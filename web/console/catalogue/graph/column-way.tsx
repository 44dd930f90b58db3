import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { CatalogueEntry, ColumnReport, Use } from '../../../../pipeline/console/catalogue/schemas.ts';
import { columnAddress, splitColumn } from '../addresses.ts';

function Uses({ heading, uses }: { heading: string; uses: Use[] }): ReactNode {
  if (uses.length === 0) return null;
  return (
    <details className="way-uses">
      <summary>
        {heading} ({uses.length})
      </summary>
      <ul className="plain-list">
        {uses.map(({ model, column, role }) => (
          <li key={`${model} ${column} ${role}`}>
            <Link href={columnAddress(column)}>{column}</Link>
            <small className="muted">
              {role} in {model}
            </small>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** What the canvas lights, in words: every column that carries the values, from source to mart. */
export function ColumnWay({ entries, report }: { entries: CatalogueEntry[]; report: ColumnReport }): ReactNode {
  const lit = new Set([...report.upstream, report.column, ...report.downstream]);
  const stops = entries.flatMap((entry) =>
    entry.columns.filter(({ id }) => lit.has(id)).map((column) => ({ entry, column })),
  );
  return (
    <section className="stack" aria-label={`Lineage of ${report.column}`}>
      <h2>{splitColumn(report.column).name}</h2>
      <p>{stops.find(({ column }) => column.id === report.column)?.column.description}</p>
      <ol className="plain-list way">
        {stops.map(({ entry, column }) => (
          <li key={column.id} data-layer={entry.layer}>
            <Link href={columnAddress(column.id)} aria-current={column.id === report.column}>
              {column.field ?? column.name}
            </Link>
            <small className="muted">{column.field ? `in the file ${entry.name}` : entry.relation}</small>
          </li>
        ))}
      </ol>
      <Uses heading="Keys and filters that shape its rows" uses={report.shapedBy} />
      <Uses heading="Used as a key or a filter" uses={report.shapes} />
    </section>
  );
}
