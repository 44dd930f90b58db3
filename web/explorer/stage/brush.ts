import type { Context, Frame } from '../../shared/canvas/use-overlay.ts';
import { type Box, boxAround } from '../layout/box-grid.ts';
import { sizeOf } from '../nodes/shape.ts';
import type { Point } from '../scene/scene.ts';
import type { Shown } from '../scene/view.ts';
import { CORNER_RADIUS } from './elements.ts';
import type { Palette } from './palette.ts';

/** What every part of the overlay paints with. */
export interface Brush {
  context: Context;
  frame: Frame;
  palette: Palette;
}

export function centreOf({ frame }: Brush, shown: Shown): Point {
  const { x, y } = frame.positionOf(shown.node.id) ?? shown;
  return { x: x * frame.zoom + frame.pan.x, y: y * frame.zoom + frame.pan.y };
}

export function boxOf(brush: Brush, shown: Shown): Box {
  const { width, height } = sizeOf(shown.node);
  return boxAround(centreOf(brush, shown), width * brush.frame.zoom, height * brush.frame.zoom);
}

/** Adds a node's outline to the current path, `margin` pixels outside it. */
export function outline(brush: Brush, shown: Shown, margin: number): void {
  const { left, top, right, bottom } = boxOf(brush, shown);
  const radius = shown.node.type === 'person' ? (right - left) / 2 : CORNER_RADIUS * brush.frame.zoom;
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  brush.context.roundRect(left - margin, top - margin, width, height, radius + margin);
}
