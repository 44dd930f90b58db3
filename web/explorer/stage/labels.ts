import type { Frame } from '../../shared/canvas/use-overlay.ts';
import { type Box, boxAround, overlaps } from '../layout/box-grid.ts';
import type { Figure } from '../look/appearance.ts';
import { farEnd } from '../scene/lines.ts';
import type { Point } from '../scene/scene.ts';
import { type Brush, outline } from './brush.ts';
import { type Caption, LINE_HEIGHT, linesOf, type Piece } from './label-text.ts';
import { DETAIL_FROM_ZOOM } from './paint-nodes.ts';
import { placeLabels, type Spot } from './place-labels.ts';

/** How long a pan must rest before labels are placed for the new edges of the screen. */
const REST_MS = 150;
/** From afar, a crowd is labelled as a map is: its landmarks first, with air between them. */
const CROWD = 80;
const LANDMARKS = 40;
/** From near, this many more of the first captions keep their labels where it is tight. */
const ALWAYS_LABELLED = 4;
const ALIGNMENT = { right: 0, above: 0.5, below: 0.5, left: 1 };

function outwardFrom({ node, lines }: Figure, at: Point, frame: Frame): Point {
  const outward = { x: 0, y: 0.55 };
  for (const line of lines) {
    const other = frame.positionOf(farEnd(line, node.id)) ?? at;
    const length = Math.hypot(at.x - other.x, at.y - other.y) || 1;
    outward.x += (at.x - other.x) / length;
    outward.y += (at.y - other.y) / length;
  }
  return outward;
}

/** The screen without its pan, grown by `margin` on each side. */
const screenOf = ({ width, height, pan }: Frame, margin: number): Box =>
  boxAround({ x: width / 2 - pan.x, y: height / 2 - pan.y }, width + 2 * margin, height + 2 * margin);

/** Labels that keep their size at any zoom. Placing them is the costly part, so a pan only shifts them. */
export class Labels {
  readonly #captions: Caption[];
  readonly #insisting: number;
  #placed: (Spot & { lines: Piece[]; figure: Figure })[] = [];
  #fromAfar = false;
  #placedFor = { layout: '', pan: '' };
  #lastPan = { pan: '', since: 0 };

  /** Earlier captions win the room, and the first `insisting` may cover a node for it. */
  constructor(captions: Caption[], insisting: number) {
    this.#captions = captions;
    this.#insisting = insisting;
  }

  #place({ context, frame }: Brush, reserved?: Box): void {
    const { zoom } = frame;
    const withinReach = screenOf(frame, frame.width / 2);
    const claims = this.#captions.flatMap((caption) => {
      const at = frame.positionOf(caption.figure.node.id) ?? caption.figure;
      const centre = { x: at.x * zoom, y: at.y * zoom };
      if (!overlaps(withinReach, boxAround(centre, 0, 0))) return [];
      const { width, height } = caption.figure;
      const lines = linesOf(context, caption);
      const label = { width: Math.max(...lines.map((line) => line.width)), height: lines.length * LINE_HEIGHT };
      const node = { width: width * zoom, height: height * zoom };
      return [{ lines, figure: caption.figure, centre, node, label, outward: outwardFrom(caption.figure, at, frame) }];
    });
    this.#fromAfar = claims.length > CROWD && zoom < DETAIL_FROM_ZOOM;
    const spots = placeLabels(claims, {
      spacing: this.#fromAfar ? Math.min(18, 4 / zoom - 5) : 2,
      insisting: this.#fromAfar ? LANDMARKS : this.#insisting + (zoom < DETAIL_FROM_ZOOM ? 0 : ALWAYS_LABELLED),
      screen: screenOf(frame, -4),
      reserved,
    });
    this.#placed = claims.flatMap(({ lines, figure }, index) =>
      spots[index] ? [{ ...spots[index], lines, figure }] : [],
    );
  }

  /** True while they wait to be placed again. */
  update(brush: Brush, reserved?: Box): boolean {
    const { zoom, revision, width, height } = brush.frame;
    const layout = [zoom, revision, width, height].join();
    const pan = `${brush.frame.pan.x},${brush.frame.pan.y}`;
    if (pan !== this.#lastPan.pan) this.#lastPan = { pan, since: performance.now() };
    const rested = performance.now() - this.#lastPan.since > REST_MS;
    if (layout !== this.#placedFor.layout || (rested && pan !== this.#placedFor.pan)) {
      this.#place(brush, reserved);
      this.#placedFor = { layout, pan };
    }
    return pan !== this.#placedFor.pan;
  }

  /** In a crowd, a label gets a backing and its node a ring, to show which node it names. */
  #paintLandmarks(brush: Brush): void {
    const { context, frame, palette } = brush;
    context.save();
    context.beginPath();
    for (const { box } of this.#placed) {
      context.roundRect(
        box.left + frame.pan.x - 3,
        box.top + frame.pan.y - 1,
        box.right - box.left + 6,
        box.bottom - box.top + 1,
        4,
      );
    }
    Object.assign(context, { fillStyle: palette.paper, globalAlpha: context.globalAlpha * 0.8 });
    context.fill();
    context.beginPath();
    for (const { figure } of this.#placed) outline(brush, figure, 1);
    Object.assign(context, { strokeStyle: palette.ink, lineWidth: 1.25 });
    context.stroke();
    context.restore();
  }

  paint(brush: Brush): void {
    const { context, frame, palette } = brush;
    if (this.#fromAfar) this.#paintLandmarks(brush);
    const screen = screenOf(frame, 0);
    Object.assign(context, { textAlign: 'left', textBaseline: 'middle', lineJoin: 'round', lineWidth: 4 });
    context.strokeStyle = palette.paper;
    for (const { box, side, lines } of this.#placed) {
      if (!overlaps(box, screen)) continue;
      for (const [row, { text, font, colour, width }] of lines.entries()) {
        const x = frame.pan.x + box.left + (box.right - box.left - width) * ALIGNMENT[side];
        const y = Math.round(frame.pan.y + box.top + (row + 0.5) * LINE_HEIGHT);
        Object.assign(context, { font, fillStyle: palette[colour] });
        context.strokeText(text, x, y);
        context.fillText(text, x, y);
      }
    }
  }
}
