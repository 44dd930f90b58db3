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

export type Painter = (context: CanvasRenderingContext2D, frame: Frame) => void;

export function useOverlay(cy: Core | null, paint: Painter | undefined): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const revision = useRef(0);

  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!cy || cy.destroyed() || !context || !paint) return;
    const positionOf = (id: string): Position | undefined => cy.getElementById(id).position();
    const moved = (): void => void revision.current++;
    const repaint = (): void => {
      const [width, height] = [cy.width(), cy.height()];
      const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
      if (context.canvas.width !== across || context.canvas.height !== down) {
        Object.assign(context.canvas, { width: across, height: down });
      }
      context.reset();
      context.scale(devicePixelRatio, devicePixelRatio);
      paint(context, { width, height, zoom: cy.zoom(), pan: cy.pan(), positionOf, revision: revision.current });
    };
    cy.on('position', moved).on('render', repaint);
    const firstPaint = requestAnimationFrame(repaint);
    return () => {
      cancelAnimationFrame(firstPaint);
      cy.off('position', moved).off('render', repaint);
    };
  }, [cy, paint]);

  return canvas;
}
