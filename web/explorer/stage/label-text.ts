import type { Context } from '../../shared/canvas/use-overlay.ts';
import type { Figure } from '../look/appearance.ts';
import { FONTS } from './palette.ts';
import { wrapName } from './wrap-name.ts';

export const LINE_HEIGHT = 14;
const MAX_REMEMBERED_WIDTHS = 20_000;

export interface Caption {
  figure: Figure;
  /** Smaller words under the name. */
  note: string;
}

/** A line of text in one font and colour. */
export interface Piece {
  text: string;
  font: string;
  colour: 'ink' | 'accent';
  width: number;
}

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

/** From this size on, a person's name is set in bold. */
const STAR_FROM_SHARE = 0.7;

export function linesOf(context: Context, { figure: { node, share }, note }: Caption): Piece[] {
  const font = node.type === 'person' && share >= STAR_FROM_SHARE ? FONTS.star : FONTS[node.type];
  return [
    ...wrapName(node.name).map((text) => measured(context, text, font, 'ink')),
    ...(note ? wrapName(note) : []).map((text) => measured(context, text, FONTS.note, 'accent')),
  ];
}
