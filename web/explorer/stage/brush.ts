import type { Context, Frame } from '../../shared/canvas/use-overlay.ts';
import { type Box, boxAround } from '../layout/box-grid.ts';
import type { Figure } from '../look/appearance.ts';
import type { Point } from '../scene/scene.ts';
import { CORNER_RADIUS } from './elements.ts';
import type { Palette } from './palette.ts';

/** What every part of the overlay paints with. */
export interface Brush {
  context: Context;
  frame: Frame;
  palette: Palette;
}

export function centreOf({ frame }: Brush, figure: Figure): Point {
  const { x, y } = frame.positionOf(figure.node.id) ?? figure;
  return { x: x * frame.zoom + frame.pan.x, y: y * frame.zoom + frame.pan.y };
}

export const boxOf = (brush: Brush, figure: Figure): Box =>
  boxAround(centreOf(brush, figure), figure.width * brush.frame.zoom, figure.height * brush.frame.zoom);

/** Adds a node's outline to the current path, `margin` pixels outside it. */
export function outline(brush: Brush, figure: Figure, margin: number): void {
  const { left, top, right, bottom } = boxOf(brush, figure);
  const radius = figure.node.type === 'person' ? (right - left) / 2 : CORNER_RADIUS * brush.frame.zoom;
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  brush.context.roundRect(left - margin, top - margin, width, height, Math.max(0, radius + margin));
}
