import { overlaps } from '../layout/box-grid.ts';
import type { MarksById } from '../marks/use-marks.ts';
import { shapeOf } from '../nodes/shape.ts';
import type { Point } from '../scene/scene.ts';
import type { Shown } from '../scene/view.ts';
import { type Brush, boxOf, outline } from './brush.ts';
import { paintOrnament } from './paint-ornament.ts';
import { FONTS } from './palette.ts';

/** Below this zoom a node is too small to hold its count of hidden neighbours, or any ornament. */
export const DETAIL_FROM_ZOOM = 0.55;

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export const hiddenCount = (hidden: number): string => `+${compact.format(hidden)}`;

// Drawn in a box of 12 by 12 around the origin.
const PIN = new Path2D('M-2 -3.5H2M-1.3 -3.5V-1L-2.8 1H2.8L1.3 -1V-3.5M0 1V4');
const TICK = new Path2D('M-3 0.2L-1 2.2L3 -2.2');
const BOOKMARK = new Path2D('M-2.2 -3H2.2V3.2L0 1.5L-2.2 3.2Z');

function paintBadge({ context, frame, palette }: Brush, at: Point, colour: string, face: Path2D | string): void {
  const scale = Math.min(1.15, 1.45 * Math.sqrt(frame.zoom));
  context.save();
  context.transform(scale, 0, 0, scale, at.x, at.y);
  Object.assign(context, {
    fillStyle: colour,
    strokeStyle: palette.paper,
    lineWidth: 1.4,
    lineCap: 'round',
    lineJoin: 'round',
  });
  context.beginPath();
  context.arc(0, 0, 8, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
  context.fillStyle = palette.paper;
  if (typeof face === 'string') context.fillText(face, 0, 0.5, 12);
  else context.stroke(face);
  context.restore();
}

/** What a node wears: its count of hidden neighbours, its pin, and the user's own mark. */
export function paintBadges(brush: Brush, nodes: Iterable<Shown>, marks: MarksById): void {
  const { context, frame, palette } = brush;
  const detailed = frame.zoom >= DETAIL_FROM_ZOOM;
  const screen = { left: 0, top: 0, right: frame.width, bottom: frame.height };
  Object.assign(context, { font: FONTS.count, textAlign: 'center', textBaseline: 'middle' });
  for (const shown of nodes) {
    const mark = marks.get(shown.node.id);
    if (!detailed && !mark && !shown.pinned) continue;
    const box = boxOf(brush, shown);
    if (!overlaps(box, screen)) continue;
    const { left, top, right, bottom } = box;
    if (detailed) paintOrnament(brush, shapeOf(shown.node), box);
    if (detailed && shown.hidden > 0) {
      context.fillStyle = shapeOf(shown.node) === 'series' ? palette.celluloid : palette['on-accent'];
      context.fillText(hiddenCount(shown.hidden), (left + right) / 2, (top + bottom) / 2 + 0.5, right - left - 2);
    }
    if (shown.pinned) paintBadge(brush, { x: left, y: top }, palette.ink, PIN);
    if (mark?.seen)
      paintBadge(brush, { x: right, y: top }, palette.good, mark.rating === null ? TICK : `${mark.rating}`);
    else if (mark) paintBadge(brush, { x: right, y: top }, palette['ink-soft'], BOOKMARK);
  }
}

export function paintSelection(brush: Brush, selected: Shown[]): void {
  Object.assign(brush.context, { strokeStyle: brush.palette.ink, lineWidth: 1.75 });
  brush.context.beginPath();
  for (const shown of selected) outline(brush, shown, 3.5);
  brush.context.stroke();
}
