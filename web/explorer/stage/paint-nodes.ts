import type { Node } from '../../../api/nodes/schemas.ts';
import { overlaps } from '../layout/box-grid.ts';
import type { Figure } from '../look/appearance.ts';
import type { MarksById } from '../marks/use-marks.ts';
import { inShort } from '../nodes/describe.ts';
import type { Point } from '../scene/scene.ts';
import { type Brush, boxOf, outline } from './brush.ts';
import { paintFace } from './paint-face.ts';
import { FONTS } from './palette.ts';

/** Below this zoom a node is too small to show its face. */
export const DETAIL_FROM_ZOOM = 0.4;
const COUNTS_FROM_ZOOM = 0.6;

/** What nodes wear that is no part of the scene. */
export interface Trimmings {
  marks: MarksById;
  /** Asked only of the nodes in view, so that pictures are fetched as they come into it. */
  pictureOf: (node: Node) => HTMLImageElement | null | undefined;
}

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

/** Each node's face, its count of hidden neighbours, its pin, and the user's own mark. */
export function paintNodes(brush: Brush, figures: Iterable<Figure>, { marks, pictureOf }: Trimmings): void {
  const { context, frame, palette } = brush;
  const detailed = frame.zoom >= DETAIL_FROM_ZOOM;
  const screen = { left: 0, top: 0, right: frame.width, bottom: frame.height };
  Object.assign(context, { font: FONTS.face, textAlign: 'center', textBaseline: 'middle' });
  for (const figure of figures) {
    const { node, pinned, hidden, isSubject, outsideFilters } = figure;
    const mark = marks.get(node.id);
    if (!detailed && !mark && !pinned && !isSubject && !outsideFilters) continue;
    const box = boxOf(brush, figure);
    if (!overlaps(box, screen)) continue;
    const { left, top, right, bottom } = box;
    if (detailed || isSubject || outsideFilters) paintFace(brush, figure, detailed ? pictureOf(node) : null);
    if (hidden > 0 && frame.zoom >= COUNTS_FROM_ZOOM) {
      const inset = node.type === 'person' ? (right - left) * 0.11 : 0;
      context.save();
      Object.assign(context, { font: FONTS.count, fillStyle: palette['ink-soft'], textAlign: 'left' });
      context.fillText(`+${inShort(hidden)}`, right + 2 - inset, bottom - 3 - inset / 2);
      context.restore();
    }
    if (pinned) paintBadge(brush, { x: left, y: top }, palette.ink, PIN);
    if (mark?.seen)
      paintBadge(brush, { x: right, y: top }, palette.good, mark.rating === null ? TICK : `${mark.rating}`);
    else if (mark) paintBadge(brush, { x: right, y: top }, palette['ink-soft'], BOOKMARK);
  }
}

export function paintSelection(brush: Brush, selected: Figure[]): void {
  Object.assign(brush.context, { strokeStyle: brush.palette.accent, lineWidth: 2 });
  brush.context.beginPath();
  for (const figure of selected) outline(brush, figure, 3.5);
  brush.context.stroke();
}
