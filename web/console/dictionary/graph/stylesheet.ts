import type { StylesheetJson } from 'cytoscape';
import { token } from '../../../shared/theme.ts';
import { LAYERS } from '../layers.tsx';
import { CARD } from './lay-out.ts';

/** In the current theme's colours. */
export function createStylesheet(): StylesheetJson {
  const line = (colour: string, width: number): object => ({
    'line-color': colour,
    'target-arrow-color': colour,
    width,
  });
  const tint = (colour: string): object => ({ 'border-color': colour, 'background-color': colour });
  const accent = token('--accent');
  const sheet = {
    node: {
      ...CARD,
      shape: 'round-rectangle',
      'font-family': token('--font-sans'),
      'text-valign': 'center',
      'text-wrap': 'ellipsis',
      'text-max-width': `${CARD.width - 10}px`,
      'overlay-opacity': 0,
    },
    '.card': {
      label: 'data(name)',
      color: token('--ink'),
      'font-size': 15,
      'font-weight': 600,
      'text-margin-y': -9,
      'background-opacity': 0.13,
      'border-width': 1.5,
    },
    ...Object.fromEntries(LAYERS.map(({ layer }) => [`.${layer}`, tint(token(`--layer-${layer}`))])),
    '.card.draft': { 'border-style': 'dashed' },
    '.caption': {
      label: 'data(caption)',
      color: token('--ink-soft'),
      'font-size': 13,
      'text-margin-y': 10,
      'background-opacity': 0,
      events: 'no',
    },
    edge: {
      ...line(token('--edge'), 1.5),
      'curve-style': 'unbundled-bezier',
      'edge-distances': 'node-position',
      'control-point-weights': 'data(weights)',
      'control-point-distances': 'data(distances)',
      'target-arrow-shape': 'triangle',
      'arrow-scale': 0.8,
      events: 'no',
    },
    '.dim': { opacity: 0.55 },
    '.card.dim': { 'background-opacity': 0 },
    '.card.chosen': { 'border-color': token('--ink'), 'border-width': 3 },
    '.card.lit': tint(accent),
    '.caption.lit': { color: accent, 'font-weight': 600 },
    'edge.near': line(token('--ink-soft'), 2),
    'edge.shaping': { ...line(token('--teal'), 1.5), 'line-style': 'dashed' },
    'edge.lit': { ...line(accent, 3), 'z-index': 1 },
  };
  return Object.entries(sheet).map(([selector, style]) => ({ selector, style })) as StylesheetJson;
}
