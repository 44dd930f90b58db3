import type { Core } from 'cytoscape';
import { useEffect } from 'react';
import { isCrowded } from './use-glide.ts';

/** Counted in frames, not time, so that a slow machine does not mistake its own stutter for a rest. */
const REST_FRAMES = 7;
/** How far the picture may slide, as a share of the canvas, before the blank that it leaves is worth a frame. */
const MAX_SLIDE = 0.4;
const MAX_STRETCH = 1.8;
const GESTURES = 'dragpan scrollzoom pinchzoom';

/**
 * A frame of a crowded graph takes too long to draw during a gesture. So drawing is held (Cytoscape draws nothing while
 * a batch is open), the browser's compositor slides the last frame instead, and a new one is drawn when the hand rests.
 */
export function useSliding(cy: Core | null): void {
  useEffect(() => {
    const layers = cy?.container()?.parentElement?.querySelectorAll<HTMLElement>(':has(> canvas)');
    if (!cy || !layers) return;
    let drawn = { zoom: cy.zoom(), ...cy.pan() };
    let holding = false;
    let framesLeft = 0;

    const transform = (value: string): void => {
      for (const { style } of layers) style.transform = value;
    };
    const countDown = (): void => {
      holding = framesLeft-- > 0;
      if (holding) requestAnimationFrame(countDown);
      else if (!cy.destroyed()) cy.endBatch();
    };
    const slide = (): void => {
      if (!holding && !isCrowded(cy)) return;
      const scale = cy.zoom() / drawn.zoom;
      const [x, y] = [cy.pan().x - drawn.x * scale, cy.pan().y - drawn.y * scale];
      const slid = scale === 1 && Math.max(Math.abs(x) / cy.width(), Math.abs(y) / cy.height()) > MAX_SLIDE;
      framesLeft = slid || Math.max(scale, 1 / scale) > MAX_STRETCH ? 0 : REST_FRAMES;
      transform(`translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${scale})`);
      if (holding || framesLeft === 0) return;
      cy.startBatch();
      countDown();
    };
    const onFrame = (): void => {
      drawn = { zoom: cy.zoom(), ...cy.pan() };
      transform('');
    };
    cy.on(GESTURES, slide).on('render', onFrame);
    return () => void cy.off(GESTURES, slide).off('render', onFrame);
  }, [cy]);
}
