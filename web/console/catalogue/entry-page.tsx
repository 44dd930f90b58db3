import { ArrowLeft, SearchX, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Catalogue, CatalogueEntry } from '../../../pipeline/console/catalogue/schemas.ts';
import { EmptyState } from '../../shared/states.tsx';
import { MODELS, modelInGraph } from './addresses.ts';
import { EntryDetails } from './entry-details.tsx';
import { Freshness, rowsOf } from './entry-facts.tsx';
import { LayerBadge } from './layers.tsx';
import { Problems } from './problems.tsx';

function Summary({ entry }: { entry: CatalogueEntry }): ReactNode {
  return (
    <>
      {entry.description && <p>{entry.description}</p>}
      <p className="muted">
        {entry.grain ?? 'no grain declared'} · {rowsOf(entry)} · <Freshness entry={entry} />
      </p>
    </>
  );
}

export function EntryPage({ name, catalogue }: { name: string; catalogue: Catalogue }): ReactNode {
  const entry = catalogue.entries.find((other) => other.relation === name || other.name === name);
  const problems = catalogue.problems.filter(({ model }) => model === (entry?.name ?? name.split('.').at(-1)));
  return (
    <>
      <div className="stack">
        <Link href={MODELS} className="row entry-back">
          <ArrowLeft aria-hidden /> All sources and models
        </Link>
        <div className="catalogue-heading">
          <div className="row">
            <h1>{entry && entry.layer !== 'source' ? entry.relation : (entry?.name ?? name)}</h1>
            {entry && <LayerBadge layer={entry.layer} />}
            {entry?.internal && <span className="badge">API only</span>}
          </div>
          {entry && (
            <Link href={modelInGraph(entry.relation)} className="button">
              <Workflow aria-hidden /> Show in the graph
            </Link>
          )}
        </div>
        {entry && <Summary entry={entry} />}
      </div>
      <Problems problems={problems} />
      {entry && <EntryDetails entry={entry} entries={catalogue.entries} />}
      {!entry && problems.length === 0 && (
        <EmptyState icon={SearchX} heading="No such source or model">
          It may have been renamed or removed. Look for it in the list.
        </EmptyState>
      )}
    </>
  );
}
