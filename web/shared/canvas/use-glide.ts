import type { Core, ElementDefinition, NodeSingular, Position } from 'cytoscape';
import { useLayoutEffect } from 'react';
import { prefersStillness } from '../motion.ts';

export const GLIDE_MS = 420;
/** Above this many elements a frame takes too long for motion to look calm. */
const CROWD = 1200;
const RESTING = 'resting';

export const isCrowded = (cy: Core): boolean => cy.elements().length > CROWD;

export const shouldGlide = (cy: Core): boolean => !prefersStillness() && !isCrowded(cy);

export const restingPosition = (node: NodeSingular): Position => node.scratch(RESTING) ?? node.position();

/** Tells the canvas that a node is at rest where it now stands, as after a drag. */
export const settle = (node: NodeSingular): void => void node.scratch(RESTING, { ...node.position() });

/** Nodes glide to a changed position. A new one sets out from the node that its `data.origin` names. */
export function useGlide(cy: Core | null, elements: ElementDefinition[]): void {
  useLayoutEffect(() => {
    if (!cy || cy.destroyed()) return;
    const gliding = shouldGlide(cy);
    for (const { data, position } of elements) {
      if (!position || !data.id) continue;
      const node = cy.getElementById(data.id);
      const before: Position | undefined = node.scratch(RESTING);
      if (before?.x === position.x && before.y === position.y) continue;
      node.stop(true).scratch(RESTING, position);
      const start = before ?? (data.origin && cy.getElementById(data.origin).position());
      // A dragged node may be sent back to where it was, which is no change that Cytoscape is told of.
      node.position({ ...(gliding && start ? start : position) });
      if (gliding && start)
        node.animate({ position: { ...position } }, { duration: GLIDE_MS, easing: 'ease-out-cubic' });
    }
  }, [cy, elements]);
}
