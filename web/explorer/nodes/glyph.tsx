import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { type Shape, shapeOf } from './shape.ts';
import './nodes.css';

/** A node's shape and colour from the canvas, in small. */
export function Glyph({ shape }: { shape: Shape }): ReactNode {
  return <span className={`glyph ${shape}`} />;
}

/** Titles are set in italic serif and people in sans, here as on the canvas. */
export function NodeName({ node }: { node: Node }): ReactNode {
  return <span className={`node-name ${node.type}`}>{node.name}</span>;
}

export function NodeSummary({ node, children }: { node: Node; children: ReactNode }): ReactNode {
  return (
    <>
      <Glyph shape={shapeOf(node)} />
      <span className="node-lines">
        <NodeName node={node} /> <span className="node-note">{children}</span>
      </span>
    </>
  );
}
