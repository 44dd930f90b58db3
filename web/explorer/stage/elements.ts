import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import { acts } from '../nodes/describe.ts';
import { shapeOf, sizeOf } from '../nodes/shape.ts';
import { edgeId } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import type { Palette } from './palette.ts';

export function elementsOf({ nodes, edges }: View): ElementDefinition[] {
  return [
    ...[...nodes.values()].map(({ node, x, y, parent }) => ({
      data: { id: node.id, origin: parent, ...sizeOf(node) },
      position: { x, y },
      classes: shapeOf(node),
    })),
    ...edges.map((edge) => ({
      data: { id: edgeId(edge), source: edge.titleId, target: edge.personId },
      classes: acts(edge) ? '' : 'crew',
    })),
  ];
}

export const CORNER_RADIUS = 4;

/** Lines would vanish from afar, so they thicken as the camera draws back: in a few steps, as each restyles them all. */
export const lineWeightAt = (zoom: number): number => (zoom < 0.16 ? 4.5 : zoom < 0.45 ? 2.4 : 1);

/** Cytoscape draws plain shapes and lines, which is cheap. All text and highlights are on the overlay. */
export function stylesheetOf(palette: Palette, lineWeight: number): StylesheetJson {
  const core = {
    'active-bg-opacity': 0,
    'selection-box-color': palette.accent,
    'selection-box-border-color': palette.accent,
    'selection-box-opacity': 0.12,
  };
  return [
    { selector: 'core', style: core as never },
    {
      selector: 'node',
      style: {
        width: 'data(width)',
        height: 'data(height)',
        shape: 'round-rectangle',
        'corner-radius': `${CORNER_RADIUS}`,
        'background-color': palette.film,
        'overlay-opacity': 0,
      },
    },
    { selector: '.series', style: { 'background-color': palette.series } },
    { selector: '.person', style: { shape: 'ellipse', 'background-color': palette.person } },
    {
      selector: 'edge',
      style: { 'curve-style': 'haystack', width: 1.3 * lineWeight, 'line-color': palette.edge, events: 'no' },
    },
    { selector: '.crew', style: { width: 1.8 * lineWeight, 'line-color': palette['line-strong'] } },
  ];
}
