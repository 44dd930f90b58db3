import type { Frame } from '../../shared/canvas/use-overlay.ts';
import type { Box } from '../layout/box-grid.ts';
import { xOfYear, yearAt } from '../layout/timeline.ts';
import type { Brush } from './brush.ts';
import { FONTS } from './palette.ts';

const STRIP_HEIGHT = 30;
const SPROCKET_PITCH = 11;
const MIN_LABEL_GAP = 52;

const stripTop = ({ height, pan }: Frame): number =>
  Math.min(height - STRIP_HEIGHT, Math.max(0, pan.y - STRIP_HEIGHT / 2));

/** Where the strip is, without the pan, as labels are placed. */
export function stripBox(frame: Frame): Box {
  const [left, top] = [-frame.pan.x, stripTop(frame) - frame.pan.y];
  return { left, top, right: left + frame.width, bottom: top + STRIP_HEIGHT };
}

/** The timeline's axis, as a strip of film that stays in view. */
export function paintYears({ context, frame, palette }: Brush, yearWidth: number): void {
  const { width, zoom, pan } = frame;
  const top = stripTop(frame);
  context.fillStyle = palette.celluloid;
  context.fillRect(0, top, width, STRIP_HEIGHT);
  context.fillStyle = palette.paper;
  for (let x = (pan.x % SPROCKET_PITCH) - SPROCKET_PITCH; x < width; x += SPROCKET_PITCH) {
    context.fillRect(x, top + 2.5, 5, 3);
    context.fillRect(x, top + STRIP_HEIGHT - 5.5, 5, 3);
  }

  const step = [1, 2, 5, 10, 20, 50, 100].find((years) => years * yearWidth * zoom >= MIN_LABEL_GAP) ?? 500;
  const [first, last] = [yearAt(-pan.x / zoom, yearWidth), yearAt((width - pan.x) / zoom, yearWidth)];
  Object.assign(context, { font: FONTS.face, textAlign: 'center', textBaseline: 'middle' });
  for (let year = Math.ceil(first / step) * step; year <= last; year += step) {
    const x = xOfYear(year, yearWidth) * zoom + pan.x;
    Object.assign(context, { globalAlpha: 0.07, fillStyle: palette.ink });
    context.fillRect(x, 0, 1, top);
    Object.assign(context, { globalAlpha: 1, fillStyle: palette['on-celluloid'] });
    context.fillText(String(year), x, top + STRIP_HEIGHT / 2 + 0.5);
  }
}
