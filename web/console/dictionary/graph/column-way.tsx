import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ColumnReport, DictionaryEntry, Use } from '../../../../console/dictionary/schemas.ts';
import { columnAddress } from '../addresses.ts';
import { InApi } from '../in-api.tsx';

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

interface StopsProps {
  heading: string;
  ids: string[];
  entries: DictionaryEntry[];
}

/** In the order of `entries`, so from source to mart. */
function Stops({ heading, ids, entries }: StopsProps): ReactNode {
  if (ids.length === 0) return null;
  const wanted = new Set(ids);
  const stops = entries.flatMap(({ layer, name, relation, columns }) =>
    columns
      .filter(({ id }) => wanted.has(id))
      .map((column) => (
        <li key={column.id} data-layer={layer}>
          <Link href={columnAddress(column.id)} className="quiet-link">
            {column.field ?? column.name}
          </Link>{' '}
          <span className="muted">in {column.field ? `the file ${name}` : relation}</span>
        </li>
      )),
  );
  return (
    <div>
      <h3 className="eyebrow">{heading}</h3>
      <ul className="plain-list way">{stops}</ul>
    </div>
  );
}

/** What the canvas lights, in words. */
export function ColumnWay({ entries, report }: { entries: DictionaryEntry[]; report: ColumnReport }): ReactNode {
  const chosen = entries.flatMap(({ columns }) => columns).find(({ id }) => id === report.column);
  return (
    <section className="stack" aria-label={`Lineage of ${report.column}`}>
      <h2>{chosen?.name}</h2>
      {chosen?.description && <p>{chosen.description}</p>}
      <InApi places={report.inApi} />
      {report.countsRowsOf.length > 0 && <p>Counts the rows of {report.countsRowsOf.join(', ')}.</p>}
      <Stops heading="Comes from" ids={report.upstream} entries={entries} />
      <Stops heading="Flows into" ids={report.downstream} entries={entries} />
      <Uses heading="Keys and filters that shape its rows" uses={report.shapedBy} />
      <Uses heading="Used for more than its values" uses={report.shapes} />
    </section>
  );
}
