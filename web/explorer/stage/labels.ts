import type { Context, Frame } from '../../shared/canvas/use-overlay.ts';
import { overlaps } from '../layout/box-grid.ts';
import { sizeOf } from '../nodes/shape.ts';
import { otherEnd, type Point } from '../scene/scene.ts';
import type { Shown } from '../scene/view.ts';
import { FONTS, type Palette } from './palette.ts';
import { placeLabels, type Spot } from './place-labels.ts';
import { wrapName } from './wrap-name.ts';

const LINE_HEIGHT = 15;
/** The leading labels are worth covering a node for. */
const INSISTING = 12;

interface Line {
  text: string;
  font: string;
}

export interface Caption {
  shown: Shown;
  /** Smaller words under the name. */
  note: string;
}

const widths = new Map<string, number>();
const MAX_REMEMBERED_WIDTHS = 20_000;

function widthOf(context: Context, { text, font }: Line): number {
  let width = widths.get(font + text);
  if (width === undefined) {
    if (widths.size >= MAX_REMEMBERED_WIDTHS) widths.clear();
    context.font = font;
    width = context.measureText(text).width;
    widths.set(font + text, width);
  }
  return width;
}

function linesOf({ shown: { node }, note }: Caption): Line[] {
  const name = wrapName(node.name).map((text) => ({ text, font: FONTS[node.type] }));
  return note ? [...name, ...wrapName(note).map((text) => ({ text, font: FONTS.note }))] : name;
}

function outwardFrom({ node, edges }: Shown, at: Point, frame: Frame): Point {
  const outward = { x: 0, y: 0.3 };
  for (const edge of edges) {
    const other = frame.positionOf(otherEnd(edge, node.id)) ?? at;
    const length = Math.hypot(at.x - other.x, at.y - other.y) || 1;
    outward.x += (at.x - other.x) / length;
    outward.y += (at.y - other.y) / length;
  }
  return outward;
}

/** Labels that keep their size at any zoom. They are placed anew when the zoom or a node changes, never for a pan. */
export class Labels {
  readonly #captions: Caption[];
  #placed: (Spot & { lines: Line[] })[] = [];
  #placedFor = '';

  /** Earlier captions win the room. */
  constructor(captions: Caption[]) {
    this.#captions = captions;
  }

  #place(context: Context, frame: Frame): void {
    const { zoom } = frame;
    const claims = this.#captions.map((caption) => {
      const at = frame.positionOf(caption.shown.node.id) ?? caption.shown;
      const { width, height } = sizeOf(caption.shown.node);
      const lines = linesOf(caption);
      return {
        lines,
        centre: { x: at.x * zoom, y: at.y * zoom },
        node: { width: width * zoom, height: height * zoom },
        label: { width: Math.max(...lines.map((line) => widthOf(context, line))), height: lines.length * LINE_HEIGHT },
        outward: outwardFrom(caption.shown, at, frame),
      };
    });
    // Seen from afar, a crowd gets a few landmarks with air between them, as a map does.
    const spacing = claims.length > 80 ? Math.min(16, Math.max(2, 5 / zoom - 8)) : 2;
    const spots = placeLabels(claims, spacing, INSISTING);
    this.#placed = claims.flatMap(({ lines }, index) => (spots[index] ? [{ ...spots[index], lines }] : []));
  }

  paint(context: Context, frame: Frame, palette: Palette): void {
    const { zoom, revision, pan } = frame;
    if (this.#placedFor !== `${zoom} ${revision}`) this.#place(context, frame);
    this.#placedFor = `${zoom} ${revision}`;

    const screen = { left: -pan.x, top: -pan.y, right: frame.width - pan.x, bottom: frame.height - pan.y };
    Object.assign(context, { textBaseline: 'middle', lineJoin: 'round', lineWidth: 4, strokeStyle: palette.paper });
    for (const { box, side, lines } of this.#placed) {
      if (!overlaps(box, screen)) continue;
      context.textAlign = side === 'left' ? 'right' : side === 'right' ? 'left' : 'center';
      const x = pan.x + (side === 'left' ? box.right : side === 'right' ? box.left : (box.left + box.right) / 2);
      for (const [row, { text, font }] of lines.entries()) {
        const y = pan.y + box.top + (row + 0.5) * LINE_HEIGHT;
        context.font = font;
        context.fillStyle = font === FONTS.note ? palette.accent : palette.ink;
        context.strokeText(text, x, y);
        context.fillText(text, x, y);
      }
    }
  }
}
