import { SearchX, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Dictionary } from '../../../console/dictionary/schemas.ts';
import { EmptyState } from '../../shared/states.tsx';
import { Facts } from '../facts.tsx';
import { Page } from '../page.tsx';
import { MODELS, modelInGraph } from './addresses.ts';
import { EntryDetails } from './entry-details.tsx';
import { Freshness, rowsOf } from './entry-facts.tsx';
import { LayerBadge } from './layers.tsx';
import { Problems } from './problems.tsx';

export function EntryPage({ name, dictionary }: { name: string; dictionary: Dictionary }): ReactNode {
  const entry = dictionary.entries.find((other) => other.relation === name || other.name === name);
  const problems = dictionary.problems.filter(({ model }) => model === (entry?.name ?? name.split('.').at(-1)));
  if (!entry) {
    return (
      <Page heading={name}>
        <Problems problems={problems} />
        <EmptyState icon={SearchX} heading="The dictionary has no such source or model">
          <Link href={MODELS}>See all sources and models</Link>
        </EmptyState>
      </Page>
    );
  }
  const facts = {
    Grain: entry.grain ?? 'not declared',
    Size: rowsOf(entry),
    Freshness: <Freshness entry={entry} />,
    'Loaded into': entry.layer === 'source' && entry.relation,
    'Seen by': entry.internal && 'the API only',
  };
  return (
    <Page
      heading={entry.layer === 'source' ? entry.name : entry.relation}
      badge={<LayerBadge layer={entry.layer} />}
      lead={entry.description}
      actions={
        <Link href={modelInGraph(entry.relation)} className="button">
          <Workflow aria-hidden /> Show in the graph
        </Link>
      }
    >
      <Problems problems={problems} />
      <Facts facts={facts} className="entry-facts" />
      <EntryDetails entry={entry} entries={dictionary.entries} />
    </Page>
  );
}
