import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'wouter';
import type { DictionaryEntry } from '../../../console/dictionary/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { EmptyState } from '../../shared/states.tsx';
import { columnAddress, entryAddress } from './addresses.ts';
import { findColumns, type GlossaryTerm } from './find-columns.ts';
import { InApi } from './in-api.tsx';
import { LayerBadge, sortForReaders } from './layers.tsx';

/** More than this makes typing lag, and nobody reads so far. */
const MOST_SHOWN = 300;

function Term({ entry, column }: GlossaryTerm): ReactNode {
  return (
    <tr>
      <th scope="row">
        <Link href={columnAddress(column.id)} aria-label={`${column.name} of ${entry.name}`}>
          {column.name}
        </Link>
        <small className="muted">
          <code>{column.type}</code>
        </small>
      </th>
      <td>
        <div className="row">
          <LayerBadge layer={entry.layer} />
          <Link href={entryAddress(entry)} className="quiet-link">
            {entry.name}
          </Link>
        </div>
      </td>
      <td>
        {column.description ?? <span className="muted">No description</span>}
        <InApi places={column.inApi} />
      </td>
    </tr>
  );
}

export function Glossary({ entries }: { entries: DictionaryEntry[] }): ReactNode {
  const [params, setParams] = useSearchParams();
  const [query, setQuery] = useState(params.get('q') ?? '');
  const terms = findColumns(sortForReaders(entries), query);

  function search(text: string): void {
    setQuery(text);
    setParams(text ? { q: text } : {}, { replace: true });
  }

  return (
    <div className="stack">
      <div className="row glossary-search">
        <input
          className="input"
          type="search"
          aria-label="Search the glossary"
          placeholder="Search names and descriptions, such as “votes”"
          value={query}
          onChange={(event) => search(event.target.value)}
        />
        <p className="muted" role="status">
          {countOf(terms.length, 'column')}
          {terms.length > MOST_SHOWN && `; the first ${MOST_SHOWN} are shown`}
        </p>
      </div>
      {terms.length === 0 ? (
        <EmptyState icon={SearchX} heading="No column matches">
          Try fewer words, or part of a name.
        </EmptyState>
      ) : (
        <div className="card">
          <table className="table dictionary-table">
            <thead>
              <tr>
                <th scope="col">Column</th>
                <th scope="col">In</th>
                <th scope="col">Meaning</th>
              </tr>
            </thead>
            <tbody>
              {terms.slice(0, MOST_SHOWN).map((term) => (
                <Term key={term.column.id} {...term} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </div>
  );
}
