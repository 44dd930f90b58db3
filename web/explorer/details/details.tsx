import { ArrowUpRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { MarkBadge } from '../marks/mark-badge.tsx';
import { imdbUrl, joinFacts, kindName, yearsOf } from '../nodes/describe.ts';
import { Glyph, NodeName } from '../nodes/glyph.tsx';
import { shapeOf } from '../nodes/shape.ts';
import { useView } from '../store.ts';
import { Choice } from '../widgets/choice.tsx';
import { Credits } from './credits.tsx';
import { DistanceChart } from './distance-chart.tsx';
import { Facts } from './facts.tsx';
import { NodeActions } from './node-actions.tsx';
import { SharedCreditList } from './shared-credit-list.tsx';
import './details.css';

type Tab = 'credits' | 'shared' | 'distances';

const TABS = {
  title: { credits: 'Cast and crew', shared: 'Related titles' },
  person: { credits: 'Filmography', shared: 'Collaborators', distances: 'Distances' },
};

function NodeDetails({ node }: { node: Node }): ReactNode {
  const [tab, setTab] = useState<Tab>('credits');
  return (
    <>
      <div className="billing">
        <p className="eyebrow">
          <Glyph shape={shapeOf(node)} />
          {node.type === 'title' ? joinFacts(kindName(node.kind), yearsOf(node)) : 'Person'}
          <MarkBadge id={node.id} />
        </p>
        <h2>
          <NodeName node={node} />
        </h2>
        <Facts node={node} />
        <a className="small" href={imdbUrl(node)} target="_blank" rel="noreferrer">
          See on IMDb <ArrowUpRight aria-hidden />
        </a>
      </div>
      <NodeActions ids={[node.id]} />
      <hr className="perforation" />
      <Choice<Tab> look="tabs" label="More about this" options={TABS[node.type]} value={tab} onChange={setTab} />
      {tab === 'credits' && <Credits node={node} />}
      {tab === 'shared' && <SharedCreditList node={node} />}
      {tab === 'distances' && <DistanceChart person={node} />}
    </>
  );
}

const MAX_NAMED = 12;

export function Details({ ids }: { ids: string[] }): ReactNode {
  const { nodes } = useView();
  const selected = ids.flatMap((id) => nodes.get(id)?.node ?? []);
  const [first] = selected;
  if (first && selected.length === 1) return <NodeDetails node={first} />;

  const names = selected.slice(0, MAX_NAMED).map(({ name }) => name);
  if (selected.length > MAX_NAMED) names.push(`${formatCount(selected.length - MAX_NAMED)} more`);
  return (
    <>
      <div className="billing">
        <h2>{formatCount(selected.length)} selected</h2>
        <p className="muted small">{new Intl.ListFormat('en-GB').format(names)}</p>
      </div>
      <NodeActions ids={ids} />
    </>
  );
}
