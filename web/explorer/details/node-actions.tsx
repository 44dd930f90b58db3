import { Ban, Crosshair, Route } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { formatCount } from '../../../core/format.ts';
import { Button } from '../../shared/button.tsx';
import { avoidNodes, openConnection } from '../actions/connect.ts';
import { allPinned } from '../actions/edit.ts';
import { connectionOf, subjectIds } from '../scene/scene.ts';
import { GO, NODES, type NodeCommand } from '../shortcuts/commands.ts';
import { useScene, useView } from '../store.ts';

export function NodeActions({ ids }: { ids: string[] }): ReactNode {
  const { nodes } = useView();
  const { subject } = useScene();
  const hidden = ids.reduce((sum, id) => sum + (nodes.get(id)?.hidden ?? 0), 0);
  const canExpand = ids.some((id) => nodes.get(id)?.canExpand);
  const chosen = new Set<string | null>(ids);
  const hasChildren = [...nodes.values()].some(({ parent }) => chosen.has(parent));
  const [from, to, third] = ids;
  const connect = (): void => void (from && to ? openConnection(connectionOf(from, to)) : GO.connect.run());

  const propsOf = ({ icon, label, keys, run }: NodeCommand): ComponentProps<typeof Button> => ({
    icon,
    variant: 'quiet',
    title: `${label} (${keys[0]})`,
    children: label,
    onClick: () => run(ids),
  });
  return (
    <div className="node-actions">
      <Button {...propsOf(NODES.expand)} variant={canExpand ? 'primary' : 'plain'} aria-disabled={!canExpand}>
        {hidden > 0 ? `Expand +${formatCount(hidden)}` : canExpand ? 'Expand' : 'All shown'}
      </Button>
      {!third && (
        <Button icon={Route} onClick={connect}>
          {to ? 'Connect these two' : 'Find a path'}
        </Button>
      )}
      {subject.type === 'connection' && !subjectIds(subject).some((id) => chosen.has(id)) && (
        <Button icon={Ban} onClick={() => avoidNodes(ids)}>
          {to ? 'Avoid these' : 'Avoid this one'}
        </Button>
      )}
      <div>
        <Button {...propsOf(NODES.collapse)} aria-disabled={!hasChildren} />
        <Button {...propsOf(NODES.pin)} aria-pressed={allPinned(ids)} />
        <Button {...propsOf(NODES.keepOnly)} />
        <Button {...propsOf(NODES.dismiss)} />
        {!to && <Button {...propsOf(NODES.open)} icon={Crosshair} />}
      </div>
    </div>
  );
}
