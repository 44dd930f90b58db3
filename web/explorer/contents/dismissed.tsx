import type { ReactNode } from 'react';
import { countOf } from '../../../core/format.ts';
import { bringBack } from '../actions/edit.ts';
import type { Placed } from '../scene/scene.ts';

export function Dismissed({ nodes }: { nodes: Placed[] }): ReactNode {
  if (nodes.length === 0) return null;
  return (
    <p className="muted small">
      {countOf(nodes.length, 'node')} dismissed.{' '}
      <button type="button" className="text-button" onClick={() => bringBack(nodes.map(({ node }) => node.id))}>
        Bring back
      </button>
    </p>
  );
}
