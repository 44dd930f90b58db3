import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { IconButton } from '../../shared/button.tsx';
import { MarkBadge } from '../marks/mark-badge.tsx';
import { summaryOf } from '../nodes/describe.ts';
import { NodeSummary } from '../rows/node-summary.tsx';
import type { Search } from './use-search.ts';

interface ResultsProps {
  id: string;
  text: string;
  search: Search;
  active: number;
  onPick: (node: Node) => void;
  onAdd?: (node: Node) => void;
}

/** The one reason that goes without saying. */
const PLAIN_MATCH = 'The name matches';

function excuse(text: string, { results, error, isCurrent }: Search): string {
  if (error) return error.message;
  return results && isCurrent ? `Nothing found for “${text}”. Try fewer words, or an IMDb link.` : 'Searching…';
}

export function Results({ id, text, search, active, onPick, onAdd }: ResultsProps): ReactNode {
  const { results = [] } = search;
  if (results.length === 0) {
    return (
      <p
        className="results card muted"
        role="status"
        aria-busy={!search.error && (!search.results || !search.isCurrent)}
      >
        {excuse(text, search)}
      </p>
    );
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this only keeps the focus in the combobox
    <div className="results card" onMouseDown={(event) => event.preventDefault()}>
      <div id={id} role="listbox" aria-label="Results" aria-busy={!search.isCurrent}>
        {results.map((node, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the combobox handles the keys
          <div
            key={node.id}
            id={`${id}-${index}`}
            className="node-button"
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onClick={() => onPick(node)}
          >
            <NodeSummary node={node}>
              {node.reason !== PLAIN_MATCH && <b className="result-reason">{node.reason} </b>}
              {summaryOf(node)}
            </NodeSummary>
            <MarkBadge id={node.id} />
          </div>
        ))}
      </div>
      {/* An option may hold no button, so these stand in a column beside the options. */}
      {onAdd && (
        <>
          <div>
            {results.map((node) => (
              <IconButton
                key={node.id}
                icon={Plus}
                label={`Add ${node.name} to the scene`}
                tabIndex={-1}
                onClick={() => onAdd(node)}
              />
            ))}
          </div>
          <p className="results-hint wide-only">
            <kbd>Enter</kbd> opens · <kbd>Shift</kbd> <kbd>Enter</kbd> adds to this scene
          </p>
        </>
      )}
    </div>
  );
}
