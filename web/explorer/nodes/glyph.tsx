import type { ReactNode } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import type { Shape } from './shape.ts';
import './nodes.css';

/** A node's shape and colour from the canvas, in small. */
export function Glyph({ shape, colour }: { shape: Shape; colour?: string }): ReactNode {
  return <span className={`glyph ${shape}`} style={{ color: colour }} />;
}

/** Titles are set in italic serif and people in sans, here as on the canvas. */
export function NodeName({ node }: { node: Node }): ReactNode {
  return <span className={`node-name ${node.type}`}>{node.name}</span>;
}
