import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DictionaryEntry } from '../../../console/dictionary/schemas.ts';
import { entryAddress } from './addresses.ts';
import { Freshness, rowsOf } from './entry-facts.tsx';
import { LAYERS, sortForReaders } from './layers.tsx';

function EntryRow({ entry }: { entry: DictionaryEntry }): ReactNode {
  return (
    <li className="entry-row">
      <div className="row">
        <Link href={entryAddress(entry)}>{entry.name}</Link>
        {entry.internal && <span className="badge">API only</span>}
      </div>
      <p>
        {entry.description ?? <span className="muted">No description</span>}
        <small className="muted">{entry.grain}</small>
      </p>
      <p className="entry-state">
        {rowsOf(entry)}
        <small className="muted">
          <Freshness entry={entry} />
        </small>
      </p>
    </li>
  );
}

export function EntryList({ entries }: { entries: DictionaryEntry[] }): ReactNode {
  const sorted = sortForReaders(entries);
  return LAYERS.map(({ layer, heading, about }) => {
    const members = sorted.filter((entry) => entry.layer === layer);
    return (
      members.length > 0 && (
        <section key={layer} className="stack entry-layer" aria-label={heading}>
          <div className="layer-heading" data-layer={layer}>
            <h2>{heading}</h2>
            <p className="muted">{about}</p>
          </div>
          <ul className="card plain-list">
            {members.map((entry) => (
              <EntryRow key={entry.relation} entry={entry} />
            ))}
          </ul>
        </section>
      )
    );
  });
}
