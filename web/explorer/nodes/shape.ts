import type { Node } from '../../../api/nodes/schemas.ts';

/** A film is a frame of film, a series a television, a person a disc. */
export type Shape = 'film' | 'series' | 'person';

export const MAX_NODE_SIZE = 76;

export function shapeOf(node: Node): Shape {
  if (node.type === 'person') return 'person';
  return /series$/i.test(node.kind) ? 'series' : 'film';
}

const logScale = (value: number, low: number, high: number): number =>
  Math.min(1, Math.max(0, Math.log(value / low) / Math.log(high / low)));

/** From 0 to 1. Most titles are unrated, so degree alone must also tell them apart. */
export function fameOf(node: Node): number {
  if (node.type === 'person') return logScale(node.degree, 1, 120);
  return 0.4 * logScale(node.degree, 1, 14) + 0.6 * logScale(node.votes ?? 0, 500, 2_000_000) ** 2;
}
