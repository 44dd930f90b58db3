/**
 * Okabe and Ito's colours, which readers with any common colour blindness can tell apart. Their black is a plum here,
 * and their vermilion is dark enough for white text.
 */
export const HUES = {
  vermilion: '#c2491a',
  blue: '#0072b2',
  orange: '#e69f00',
  green: '#009e73',
  pink: '#cc79a7',
  sky: '#56b4e9',
  plum: '#6b2d5c',
  yellow: '#f0e442',
};

/** Each step is lighter than the one before, so their order can be read without their hues. */
export const RAMP = ['#2f3b73', '#5b3f87', '#8c4387', '#bb4c77', '#df6360', '#f28a4f', '#f8b654', '#f7e285'];

/** For a node that lacks the value, or whose value is too rare for a colour of its own. */
export const BLANK = '#d9d2c4';

/** The colour of one of `steps` steps, spread over the whole ramp. */
export const rampStep = (step: number, steps: number): string =>
  RAMP[Math.round((RAMP.length - 1) * (steps > 1 ? step / (steps - 1) : 0.7))] ?? BLANK;

/** Black or white, whichever has more contrast with a `#rrggbb` fill, by WCAG's measure. */
export function inkOn(fill: string): string {
  const channel = (at: number): number => (Number.parseInt(fill.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5) > 0.18 ? '#120e0a' : '#ffffff';
}
