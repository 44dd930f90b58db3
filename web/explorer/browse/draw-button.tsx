import { Network } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { Button } from '../../shared/button.tsx';
import { openNodes } from '../actions/open.ts';

/** With the people or titles that join them, more than this are a tangle. */
const MOST_DRAWN = 60;

export function DrawButton({ name, nodes, total }: { name: string; nodes: Node[]; total: number }): ReactNode {
  const ids = nodes.slice(0, MOST_DRAWN).map(({ id }) => id);
  return (
    <Button variant="primary" icon={Network} disabled={ids.length === 0} onClick={() => openNodes(name, ids)}>
      {ids.length < total ? `Draw the first ${ids.length}` : 'Draw as a graph'}
    </Button>
  );
}
