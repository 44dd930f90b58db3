import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { DictionaryEntry } from '../../../console/dictionary/schemas.ts';
import { entryAddress } from './addresses.ts';
import { EntryColumns } from './entry-columns.tsx';
import { EntrySample } from './entry-sample.tsx';

function ListSection({ heading, items }: { heading: string; items: ReactNode[] }): ReactNode {
  return (
    <section aria-label={heading}>
      <h2 className="eyebrow">{heading}</h2>
      {items.length > 0 ? <ul className="plain-list">{items}</ul> : <p className="muted">None</p>}
    </section>
  );
}

const linkTo = (relation: string): ReactNode => (
  <li key={relation}>
    <Link href={entryAddress({ relation })}>{relation}</Link>
  </li>
);

function Particulars({ entry, entries }: { entry: DictionaryEntry; entries: DictionaryEntry[] }): ReactNode {
  const readers = entries.filter(({ inputs }) => inputs.includes(entry.relation)).map(({ relation }) => relation);
  const indexes = entry.indexes.map((index) => (
    <li key={index}>
      <code>{index}</code>
    </li>
  ));
  const tests = entry.tests.map(({ name, sql }) => (
    <li key={name}>
      {sql ? (
        <details>
          <summary>{name}</summary>
          <pre>{sql}</pre>
        </details>
      ) : (
        name
      )}
    </li>
  ));
  return (
    <div className="entry-particulars">
      {entry.layer !== 'source' && <ListSection heading="Reads" items={entry.inputs.map(linkTo)} />}
      <ListSection heading="Read by" items={readers.map(linkTo)} />
      <ListSection heading="Indexes" items={indexes} />
      <ListSection heading="Tests" items={tests} />
      <section aria-label="File">
        <h2 className="eyebrow">File</h2>
        <code>{entry.file}</code>
      </section>
    </div>
  );
}

export function EntryDetails({ entry, entries }: { entry: DictionaryEntry; entries: DictionaryEntry[] }): ReactNode {
  return (
    <div className="entry-details">
      <div className="stack">
        <div className="layer-heading">
          <h2>Columns</h2>
          <p className="muted">Choose one to trace it.</p>
        </div>
        <div className="card">
          <EntryColumns entry={entry} />
        </div>
        {entry.builtAt && !entry.internal && <EntrySample relation={entry.relation} />}
        {entry.sql && (
          <section className="stack entry-sql" aria-label="SQL">
            <h2>SQL</h2>
            <pre>{entry.sql}</pre>
          </section>
        )}
      </div>
      <Particulars entry={entry} entries={entries} />
    </div>
  );
}
