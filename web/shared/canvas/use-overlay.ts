import type { Core, Position } from 'cytoscape';
import { type RefObject, useEffect, useRef } from 'react';

/** One frame of the canvas. A graph position `p` is on screen at `p * zoom + pan`. */
export interface Frame {
  width: number;
  height: number;
  zoom: number;
  pan: Position;
  /** Where a node is at this instant, in graph coordinates. */
  positionOf(id: string): Position | undefined;
  /** Changes whenever a node has moved, so that work which depends on positions can be kept. */
  revision: number;
}

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Returns true to be called again on the next frame, as during a fade. */
export type Painter = (context: Context, frame: Frame) => boolean;

export function useOverlay(cy: Core | null, paint: Painter | undefined): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const revision = useRef(0);

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!cy || cy.destroyed() || !context || !paint) return;
    const positionOf = (id: string): Position | undefined => cy.getElementById(id).position();
    const moved = (): void => void revision.current++;
    let nextFrame = 0;
    // The overlay always shows the view that Cytoscape last drew, so that the two slide as one.
    let viewport = { zoom: cy.zoom(), pan: { ...cy.pan() } };
    const repaint = (): void => {
      cancelAnimationFrame(nextFrame);
      // Drawing is on hold for a slide, and a frame will follow it.
      if (context.canvas.parentElement?.style.transform) return;
      const [width, height] = [cy.width(), cy.height()];
      const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
      if (context.canvas.width !== across || context.canvas.height !== down) {
        Object.assign(context.canvas, { width: across, height: down });
        // Stretched by even a fraction of a pixel, text would blur.
        Object.assign(context.canvas.style, { width: `${width}px`, height: `${height}px` });
      }
      context.reset();
      context.scale(devicePixelRatio, devicePixelRatio);
      const frame = { width, height, ...viewport, positionOf, revision: revision.current };
      if (paint(context, frame)) nextFrame = requestAnimationFrame(repaint);
    };
    const onFrame = (): void => {
      viewport = { zoom: cy.zoom(), pan: { ...cy.pan() } };
      repaint();
    };
    cy.on('position', moved).on('render', onFrame);
    nextFrame = requestAnimationFrame(repaint);
    return () => {
      cancelAnimationFrame(nextFrame);
      cy.off('position', moved).off('render', onFrame);
    };
  }, [cy, paint]);

  return canvas;
}
