import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { Glyph, NodeName } from '../nodes/glyph.tsx';
import { shapeOf } from '../nodes/shape.ts';
import { Picture } from '../pictures/picture.tsx';

/** The inside of a row: a picture or a glyph, a name, and a note under it. */
export function NodeSummary({ node, children }: { node: Node; children: ReactNode }): ReactNode {
  return (
    <>
      <Picture node={node}>
        <Glyph shape={shapeOf(node)} />
      </Picture>
      <span className="node-lines">
        <NodeName node={node} /> <span className="node-note">{children}</span>
      </span>
    </>
  );
}
