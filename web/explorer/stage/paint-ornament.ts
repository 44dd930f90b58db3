import type { Box } from '../layout/box-grid.ts';
import type { Shape } from '../nodes/shape.ts';
import type { Brush } from './brush.ts';

const SPROCKETS = 5;

/** Sprocket holes for a film, and an aerial for a series. */
export function paintOrnament({ context, palette }: Brush, shape: Shape, { left, top, right, bottom }: Box): void {
  const [width, height] = [right - left, bottom - top];
  context.beginPath();
  if (shape === 'film') {
    const [hole, pitch] = [width * 0.085, height / (SPROCKETS + 0.4)];
    for (let row = 0; row < SPROCKETS; row++) {
      const y = top + (row + 0.7) * pitch - hole * 0.6;
      context.rect(left + hole * 0.8, y, hole, hole * 1.2);
      context.rect(right - hole * 1.8, y, hole, hole * 1.2);
    }
    context.fillStyle = palette.paper;
    context.fill();
  } else if (shape === 'series') {
    const [middle, reach] = [left + width / 2, width * 0.11];
    context.moveTo(middle - reach, top - reach);
    context.lineTo(middle, top + 1);
    context.lineTo(middle + reach, top - reach);
    Object.assign(context, { strokeStyle: palette.series, lineWidth: width * 0.04, lineCap: 'round' });
    context.stroke();
  }
}
