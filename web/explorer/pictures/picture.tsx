import { type ReactNode, useState } from 'react';
import type { Node } from '../../../api/nodes/schemas.ts';
import { usePictureOf } from './use-picture-of.ts';
import './pictures.css';

interface PictureProps {
  node: Node;
  /** What stands there without a picture, and while one is slow or missing. */
  children?: ReactNode;
}

function Fetched({ node, children }: PictureProps): ReactNode {
  const url = usePictureOf()(node);
  const [arrived, setArrived] = useState<string>();
  if (!url) return children;
  return (
    <span className={`picture ${node.type} ${arrived === url ? 'arrived' : ''}`}>
      {children}
      <img key={url} src={url} alt="" loading="lazy" decoding="async" onLoad={() => setArrived(url)} />
    </span>
  );
}

/** A node's poster or portrait, fetched as it comes into view. */
export function Picture(props: PictureProps): ReactNode {
  // A list may have thousands of rows, so those without facts subscribe to nothing.
  return Object.keys(props.node.facts).length > 0 ? <Fetched {...props} /> : props.children;
}
