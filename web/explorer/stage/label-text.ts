import type { Context } from '../../shared/canvas/use-overlay.ts';
import type { Shown } from '../scene/view.ts';
import { hiddenCount } from './paint-badges.ts';
import { FONTS } from './palette.ts';
import { wrapName } from './wrap-name.ts';

export const LINE_HEIGHT = 14;
const MAX_REMEMBERED_WIDTHS = 20_000;

export interface Caption {
  shown: Shown;
  /** Smaller words under the name. */
  note: string;
}

/** Text in one font and colour. */
export interface Piece {
  text: string;
  font: string;
  colour: 'ink' | 'ink-soft' | 'accent';
  width: number;
}

export const widthOfLine = (pieces: Piece[]): number => pieces.reduce((sum, { width }) => sum + width, 0);

const widths = new Map<string, number>();

function measured(context: Context, text: string, font: string, colour: Piece['colour']): Piece {
  let width = widths.get(font + text);
  if (width === undefined) {
    if (widths.size >= MAX_REMEMBERED_WIDTHS) widths.clear();
    context.font = font;
    width = context.measureText(text).width;
    widths.set(font + text, width);
  }
  return { text, font, colour, width };
}

/** `counting` puts the count of hidden neighbours after the name, for when the node is too small to hold it. */
export function linesOf(context: Context, { shown: { node, hidden }, note }: Caption, counting: boolean): Piece[][] {
  const lines = wrapName(node.name).map((text) => [measured(context, text, FONTS[node.type], 'ink')]);
  if (counting && hidden > 0) lines.at(-1)?.push(measured(context, ` ${hiddenCount(hidden)}`, FONTS.count, 'ink-soft'));
  return note ? [...lines, ...wrapName(note).map((text) => [measured(context, text, FONTS.note, 'accent')])] : lines;
}
