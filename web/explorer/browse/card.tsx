import type { MouseEvent, ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf, formatCount } from '../../../core/format.ts';
import { openNode } from '../actions/open.ts';
import { genreColour } from '../look/groups.ts';
import { inkOn } from '../look/swatches.ts';
import { MarkBadge } from '../marks/mark-badge.tsx';
import { inShort, joinFacts, kindName, starsOf, yearsOf } from '../nodes/describe.ts';
import { NodeName } from '../nodes/glyph.tsx';
import { shapeOf } from '../nodes/shape.ts';
import { Picture } from '../pictures/picture.tsx';
import { pathOf } from '../saved/link.ts';
import { isPlainClick } from '../widgets/plain-click.ts';

function linesOf(node: Node): string[] {
  if (node.type === 'person') {
    return [node.knownFor ?? '', joinFacts(countOf(node.degree, 'title'), node.birthYear && `b. ${node.birthYear}`)];
  }
  const length = node.runtimeMinutes && `${formatCount(node.runtimeMinutes)} min`;
  return [joinFacts(yearsOf(node), kindName(node.kind), length), node.genres.join(', ')];
}

interface CardProps {
  node: Node;
  rank: number;
  note?: string;
  onOpen?: () => void;
}

export function Card({ node, rank, note, onOpen }: CardProps): ReactNode {
  function open(event: MouseEvent): void {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    onOpen?.();
    void openNode(node.id);
  }
  const fill = node.type === 'title' && genreColour(node);
  const [first, second] = linesOf(node);
  return (
    <li data-row={node.id}>
      <a className="browse-card" href={pathOf({ type: 'node', id: node.id })} onClick={open}>
        <span
          className={`browse-tile ${shapeOf(node)}`}
          style={fill ? { backgroundColor: fill, color: inkOn(fill) } : undefined}
          aria-hidden
        >
          <Picture node={node}>
            <b>{formatCount(rank)}</b>
          </Picture>
        </span>
        <span className="browse-lines">
          <NodeName node={node} /> <span className="node-note">{first}</span>{' '}
          <span className="node-note">{second}</span>{' '}
          <span className="browse-score">
            {node.type === 'title' && node.rating !== null && (
              <span>
                <b>{starsOf(node)}</b> <span className="muted">{inShort(node.votes ?? 0)} votes</span>
              </span>
            )}{' '}
            {note && <b className="browse-note">{note}</b>} <MarkBadge id={node.id} />
          </span>
        </span>
        <span className="browse-rank" aria-hidden>
          {formatCount(rank)}
        </span>
      </a>
    </li>
  );
}
