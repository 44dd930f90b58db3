export interface Arrow {
  from: string;
  to: string;
  /** A labelled arrow is dotted. */
  label?: string;
}

/** Mermaid reads `#35;` as a character, so no name can end its label or become markup. */
const quote = (text: string): string => `"${text.replace(/[^\p{L}\p{N}_. ]/gu, (mark) => `#${mark.codePointAt(0)};`)}"`;

/** A flowchart from left to right. `chosen` is drawn with a thick border. */
export function toMermaid(names: string[], arrows: Arrow[], chosen?: string): string {
  const all = new Set([...names, ...arrows.flatMap(({ from, to }) => [from, to])]);
  const ids = new Map([...all].map((name, index) => [name, `n${index}`]));
  return [
    'flowchart LR',
    ...[...ids].map(([name, id]) => `${id}[${quote(name)}]`),
    ...arrows.map(({ from, to, label }) => `${ids.get(from)} ${label ? `-. ${label} .->` : '-->'} ${ids.get(to)}`),
    ...(chosen ? [`style ${ids.get(chosen)} stroke-width:3px`] : []),
  ].join('\n  ');
}

/** The arrows among `names`, along `up`. */
export function arrowsAmong(names: string[], up: (name: string) => string[]): Arrow[] {
  const shown = new Set(names);
  return names.flatMap((to) => up(to).flatMap((from) => (shown.has(from) ? [{ from, to }] : [])));
}
