import { token } from '../../shared/theme.ts';

const COLOURS = [
  'paper',
  'surface',
  'line',
  'line-strong',
  'ink',
  'ink-soft',
  'accent',
  'good',
  'figure',
  'edge',
  'celluloid',
  'on-celluloid',
] as const;

export type Palette = Record<(typeof COLOURS)[number], string>;

/** The current theme's colours, as values that a canvas understands. */
export const readPalette = (): Palette =>
  Object.fromEntries(COLOURS.map((name) => [name, token(`--${name}`)])) as Palette;

const SANS = '"Instrument Sans Variable", system-ui, sans-serif';

export const FACE_FONT_SIZE = 10.5;

export const FONTS = {
  title: 'italic 500 13px "Fraunces Variable", Georgia, serif',
  person: `500 12px ${SANS}`,
  note: `500 11px ${SANS}`,
  star: `680 13.5px ${SANS}`,
  count: `500 9.5px ${SANS}`,
  face: `650 ${FACE_FONT_SIZE}px ${SANS}`,
};

/** A canvas does not repaint when a font arrives, and labels are measured only once. */
export const loadFonts = (): Promise<unknown> =>
  Promise.allSettled(Object.values(FONTS).map((font) => document.fonts.load(font)));
