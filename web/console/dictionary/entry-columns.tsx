import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DictionaryEntry } from '../../../console/dictionary/schemas.ts';
import { columnAddress } from './addresses.ts';
import { InApi } from './in-api.tsx';

export function EntryColumns({ entry: { columns, key } }: { entry: DictionaryEntry }): ReactNode {
  return (
    <table className="table dictionary-table">
      <thead>
        <tr>
          <th scope="col">Column</th>
          <th scope="col">Type</th>
          <th scope="col">Description</th>
        </tr>
      </thead>
      <tbody>
        {columns.map(({ id, name, type, field, description, describedAt, inApi }) => (
          <tr key={id}>
            <th scope="row">
              <Link href={columnAddress(id)}>{name}</Link> {key.includes(name) && <span className="badge">key</span>}
              {field && field !== name && <small className="muted">{field} in the file</small>}
            </th>
            <td>{type ? <code>{type}</code> : <span className="muted">known once built</span>}</td>
            <td>
              {description ?? <span className="muted">No description</span>}
              {describedAt && <small className="muted">Inherited from {describedAt}</small>}
              <InApi places={inApi} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
