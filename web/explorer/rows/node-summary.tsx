import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { genreColour } from '../look/groups.ts';
import { Glyph, NodeName } from '../nodes/glyph.tsx';
import { shapeOf } from '../nodes/shape.ts';
import { Picture } from '../pictures/picture.tsx';

/** A node's picture, or else its glyph in its genre's colour. */
export function Thumbnail({ node }: { node: Node }): ReactNode {
  return (
    <Picture node={node}>
      <Glyph shape={shapeOf(node)} colour={node.type === 'title' ? genreColour(node) : undefined} />
    </Picture>
  );
}

/** The inside of a row: a thumbnail, a name, and a note under it. */
export function NodeSummary({ node, children }: { node: Node; children: ReactNode }): ReactNode {
  return (
    <>
      <Thumbnail node={node} />
      <span className="node-lines">
        <NodeName node={node} /> <span className="node-note">{children}</span>
      </span>
    </>
  );
}
