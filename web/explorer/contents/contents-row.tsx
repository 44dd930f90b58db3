import { Pin } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { formatCount } from '../../../core/format.ts';
import { expand } from '../actions/grow.ts';
import { selectAndReveal, spotlighting, toggleSelected } from '../actions/select.ts';
import { MarkBadge } from '../marks/mark-badge.tsx';
import { NodeSummary } from '../rows/node-summary.tsx';
import { useExplorer } from '../store.ts';

interface ContentsRowProps {
  node: Node;
  /** How it is linked to the rest of the scene, in words. */
  note: string;
  hidden: number;
  canExpand: boolean;
  pinned: boolean;
  /** Only a marked row subscribes to the marks, since there may be thousands of rows. */
  marked: boolean;
}

/** The button goes once its node has no more to show. It would take the focus with it, and leave the spotlight on. */
const keepFocusInRow = (button: HTMLElement | null) => (): void => {
  if (button === document.activeElement) button?.parentElement?.querySelector('button')?.focus();
};

export const ContentsRow = memo(({ node, note, hidden, canExpand, pinned, marked }: ContentsRowProps): ReactNode => {
  const { id, name } = node;
  const selected = useExplorer(({ selection }) => selection.includes(id));
  return (
    <li className={`node-row ${selected ? 'selected' : ''}`} data-node={id} data-row={id} {...spotlighting([id])}>
      <button
        type="button"
        className="node-button"
        aria-current={selected}
        onClick={({ shiftKey, ctrlKey, metaKey }) =>
          (shiftKey || ctrlKey || metaKey ? toggleSelected : selectAndReveal)(id)
        }
      >
        <NodeSummary node={node}>{note}</NodeSummary>
        {pinned && <Pin role="img" aria-label="Pinned" />}
        {marked && <MarkBadge id={id} />}
      </button>
      {canExpand && (
        <button
          ref={keepFocusInRow}
          type="button"
          className="hidden-count"
          aria-label={hidden > 0 ? `Expand ${name}, +${formatCount(hidden)} hidden` : `Expand ${name}`}
          title="Expand"
          onClick={() => expand([id])}
        >
          +{hidden > 0 && formatCount(hidden)}
        </button>
      )}
      <input
        type="checkbox"
        aria-label={`Select ${name}`}
        tabIndex={-1}
        checked={selected}
        onChange={() => toggleSelected(id)}
      />
    </li>
  );
});
