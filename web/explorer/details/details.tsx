import { ArrowUpRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { useMeta } from '../client/queries.ts';
import { MarkButtons } from '../marks/mark-buttons.tsx';
import { imdbUrl, joinFacts, kindName, yearsOf } from '../nodes/describe.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { shapeOf } from '../nodes/shape.ts';
import { Thumbnail } from '../rows/node-summary.tsx';
import { useExplorer, useView } from '../store.ts';
import { Choice } from '../widgets/choice.tsx';
import { Collaborators } from './collaborators.tsx';
import { Credits } from './credits.tsx';
import { DistanceChart } from './distance-chart.tsx';
import { Episodes } from './episodes.tsx';
import { Facts } from './facts.tsx';
import { InCommon } from './in-common.tsx';
import { NodeActions } from './node-actions.tsx';
import { MoreLike, RelatedTitles } from './related-titles.tsx';
import './details.css';

/** `tabs` holds each tab's contents under its name. The first is open, unless `waits`. */
function Tabs({ tabs, waits = false }: { tabs: Record<string, ReactNode>; waits?: boolean }): ReactNode {
  const [chosen, setChosen] = useState('');
  const names = Object.keys(tabs).filter((name) => tabs[name]);
  const open = names.includes(chosen) || waits ? chosen : (names[0] ?? '');
  const options = Object.fromEntries(names.map((name) => [name, name]));
  return (
    <>
      <hr className="perforation" />
      <Choice<string> look="tabs" label="More about this" options={options} value={open} onChange={setChosen} />
      {tabs[open]}
    </>
  );
}

function NodeDetails({ node }: { node: Node }): ReactNode {
  const hasEpisodes = useMeta()?.episodes && shapeOf(node) === 'series';
  // The list of the graph's contents names the same titles and people as the first tab would.
  const listShown = useExplorer(({ listShown }) => listShown);
  const outsideFilters = useView().nodes.get(node.id)?.outsideFilters;
  const tabs =
    node.type === 'title'
      ? {
          'Cast and crew': <Credits node={node} />,
          Episodes: hasEpisodes && <Episodes id={node.id} />,
          'Related titles': <RelatedTitles id={node.id} />,
        }
      : {
          Filmography: <Credits node={node} />,
          Collaborators: <Collaborators person={node} />,
          Distances: <DistanceChart person={node} />,
        };
  return (
    <>
      <div className="billing">
        <Thumbnail node={node} />
        <p className="eyebrow">
          {node.type === 'title' ? joinFacts(kindName(node.kind), yearsOf(node)) : 'Person'}
          {outsideFilters && <span className="badge warn">Outside the filters</span>}
        </p>
        <h2>
          <NodeName node={node} />
        </h2>
      </div>
      <div className="about">
        <Facts node={node} />
        <a className="small" href={imdbUrl(node)} target="_blank" rel="noreferrer">
          See on IMDb <ArrowUpRight aria-hidden />
        </a>
      </div>
      {node.type === 'title' && <MarkButtons id={node.id} />}
      <NodeActions ids={[node.id]} />
      <Tabs tabs={tabs} waits={listShown} />
    </>
  );
}

const MAX_NAMED = 12;

function SelectionDetails({ nodes }: { nodes: Node[] }): ReactNode {
  const names = nodes.slice(0, MAX_NAMED).map(({ name }) => name);
  if (nodes.length > MAX_NAMED) names.push(`${formatCount(nodes.length - MAX_NAMED)} more`);
  const titles = nodes.flatMap(({ type, id }) => (type === 'title' ? id : []));
  return (
    <>
      <div className="billing">
        <h2>{formatCount(nodes.length)} selected</h2>
      </div>
      <p className="muted small">{new Intl.ListFormat('en-GB').format(names)}</p>
      <NodeActions ids={nodes.map(({ id }) => id)} />
      <Tabs
        tabs={{
          'In common': <InCommon nodes={nodes} />,
          'More like these': titles.length > 0 && <MoreLike ids={titles} />,
        }}
      />
    </>
  );
}

export function Details({ ids }: { ids: string[] }): ReactNode {
  const { nodes } = useView();
  const selected = ids.flatMap((id) => nodes.get(id)?.node ?? []);
  const [first, second] = selected;
  if (second) return <SelectionDetails nodes={selected} />;
  // The key ends a tab, a sort or a typed filter with the node that it was chosen for.
  return first && <NodeDetails key={first.id} node={first} />;
}
