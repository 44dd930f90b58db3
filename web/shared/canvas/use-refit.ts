import type { Core } from 'cytoscape';
import { useEffect } from 'react';
import { cameraOf } from './camera.ts';

/** A click that opens or closes a panel must not move the graph from under the second click. */
const DOUBLE_CLICK_MS = 500;

/** A graph that was wholly in view is framed again when its canvas changes size. */
export function useRefit(cy: Core | null): void {
  useEffect(() => {
    const container = cy?.container();
    if (!cy || !container) return;
    let size = container.getBoundingClientRect();
    let clickedAt = -Infinity;
    const noteClick = (): void => {
      clickedAt = performance.now();
    };
    const observer = new ResizeObserver(() => {
      const { width, height } = size;
      size = container.getBoundingClientRect();
      if (cy.destroyed() || (size.width === width && size.height === height)) return;
      const { x1, y1, x2, y2 } = cy.nodes().renderedBoundingBox();
      const wasInView = x1 >= 0 && y1 >= 0 && x2 <= width && y2 <= height;
      // An animation that is under way was aimed with the new size in mind.
      if (wasInView && !cy.animated() && performance.now() - clickedAt > DOUBLE_CLICK_MS) cameraOf(cy).fit();
    });
    observer.observe(container);
    cy.on('tapend', noteClick);
    return () => {
      observer.disconnect();
      cy.off('tapend', noteClick);
    };
  }, [cy]);
}
