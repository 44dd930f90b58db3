import type { Core } from 'cytoscape';
import { useEffect } from 'react';
import { isCrowded } from './use-glide.ts';

const REST_MS = 120;
/** How far the picture may slide, as a share of the canvas, before the blank that it leaves is worth a frame. */
const MAX_SLIDE = 0.35;
const MAX_STRETCH = 1.8;

/**
 * A frame of a crowded graph takes too long to draw during a gesture. So drawing is held, the browser's compositor
 * slides the last frame instead, and a new one is drawn when the hand rests.
 */
export function useSliding(cy: Core | null): void {
  useEffect(() => {
    const layers = cy?.container()?.parentElement?.querySelectorAll('canvas');
    if (!cy || !layers) return;
    let drawn = { zoom: cy.zoom(), ...cy.pan() };
    let rest: number | undefined;
    const transform = (value: string): void => {
      for (const layer of layers) layer.style.transform = value;
    };
    const release = (): void => {
      if (rest === undefined) return;
      clearTimeout(rest);
      rest = undefined;
      cy.endBatch();
    };
    const slide = (): void => {
      if (rest === undefined && !isCrowded(cy)) return;
      const scale = cy.zoom() / drawn.zoom;
      const [x, y] = [cy.pan().x - drawn.x * scale, cy.pan().y - drawn.y * scale];
      const slid = scale === 1 && Math.max(Math.abs(x) / cy.width(), Math.abs(y) / cy.height()) > MAX_SLIDE;
      if (slid || Math.max(scale, 1 / scale) > MAX_STRETCH) return release();
      // Cytoscape draws nothing while a batch is open.
      if (rest === undefined) cy.startBatch();
      clearTimeout(rest);
      rest = window.setTimeout(release, REST_MS);
      transform(`translate(${x}px, ${y}px) scale(${scale})`);
    };
    const onFrame = (): void => {
      drawn = { zoom: cy.zoom(), ...cy.pan() };
      transform('');
    };
    cy.on('dragpan scrollzoom pinchzoom', slide).on('render', onFrame);
    return () => {
      clearTimeout(rest);
      cy.off('dragpan scrollzoom pinchzoom', slide).off('render', onFrame);
    };
  }, [cy]);
}
