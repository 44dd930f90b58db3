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
  const accent = token('--accent');
  const sheet = {
    node: {
      ...CARD,
      shape: 'round-rectangle',
      'font-family': token('--font-sans'),
      'text-valign': 'center',
      'text-wrap': 'ellipsis',
      'text-max-width': `${CARD.width - 14}px`,
      'overlay-opacity': 0,
    },
    '.card': {
      label: 'data(name)',
      color: token('--ink'),
      'font-size': 14,
      'font-weight': 600,
      'text-margin-y': -8,
      'background-color': token('--surface'),
      'border-width': 1.5,
    },
    ...Object.fromEntries(LAYERS.map(({ layer }) => [`.${layer}`, { 'border-color': token(`--layer-${layer}`) }])),
    '.draft': { 'border-color': token('--layer-draft'), 'border-style': 'dashed' },
    '.caption': {
      label: 'data(caption)',
      color: token('--ink-soft'),
      'font-size': 12.5,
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
    '.dim': { opacity: 0.45 },
    '.card.chosen': { 'border-color': token('--ink'), 'border-width': 3 },
    '.card.lit': { 'border-color': accent, 'background-color': token('--accent-wash') },
    '.caption.lit': { color: accent, 'font-weight': 600 },
    'edge.near': line(token('--ink-soft'), 2),
    'edge.shaping': { ...line(token('--teal'), 1.5), 'line-style': 'dashed' },
    'edge.lit': { ...line(accent, 3), 'z-index': 1 },
  };
  return Object.entries(sheet).map(([selector, style]) => ({ selector, style })) as StylesheetJson;
}
