import { Check, Plus } from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { IconButton } from '../../shared/button.tsx';
import { addNodes } from '../actions/grow.ts';
import { openNode } from '../actions/open.ts';
import { selectAndReveal } from '../actions/select.ts';
import { MarkBadge } from '../marks/mark-badge.tsx';
import { summaryOf } from '../nodes/describe.ts';
import { FromList } from '../pictures/consent.tsx';
import { viewOf } from '../scene/view.ts';
import { useExplorer } from '../store.ts';
import { NodeSummary } from './node-summary.tsx';

interface NodeRowProps {
  node: Node;
  /** The second line; by default the node's summary. */
  note?: ReactNode;
  /** The node to set this one beside, when it is added. */
  beside?: string;
}

/** A node that may or may not be in the scene. Its name goes to it; the plus adds it. */
export function NodeRow({ node, note = summaryOf(node), beside }: NodeRowProps): ReactNode {
  const shown = useExplorer(({ history }) => viewOf(history.present).nodes.has(node.id));
  const fromList = use(FromList);
  return (
    <li className="node-row" data-row={node.id}>
      <button
        type="button"
        className="node-button"
        onClick={() => (shown ? selectAndReveal(node.id) : openNode(node.id, { fromList }))}
      >
        <NodeSummary node={node}>{note}</NodeSummary>
        <MarkBadge id={node.id} />
      </button>
      <IconButton
        icon={shown ? Check : Plus}
        label={shown ? `${node.name} is in the scene` : `Add ${node.name} to the scene`}
        aria-disabled={shown}
        onClick={() => shown || addNodes([node], beside, { fromList })}
      />
    </li>
  );
}
