import type { ReactNode } from 'react';

function Cell({ value }: { value: unknown }): ReactNode {
  if (value === null || value === undefined) return <i className="muted">null</i>;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Rows of any shape, under the first one's columns. */
export function RowsTable({ caption, rows }: { caption: string; rows: Record<string, unknown>[] }): ReactNode {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <table className="table rows-table stacked">
      <caption className="eyebrow">{caption}</caption>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, position) => (
          <tr key={position}>
            {columns.map((column) => (
              <td key={column} data-label={column}>
                <Cell value={row[column]} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
