import type { ElementDefinition, StylesheetJson } from 'cytoscape';
import type { Appearance, Figure } from '../look/appearance.ts';
import { BLANK } from '../look/swatches.ts';
import { acts } from '../nodes/describe.ts';
import { shapeOf } from '../nodes/shape.ts';
import { type Line, weightOf } from '../scene/lines.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import type { Palette } from './palette.ts';

/** People stay neutral unless the colours are about them, so that the titles' colours carry the picture. */
export function fillOf({ node, colour, isSubject, outsideFilters }: Figure, palette: Palette): string {
  if (outsideFilters) return palette.paper;
  return colour ?? (isSubject ? palette.surface : node.type === 'person' ? palette.figure : BLANK);
}

export function elementsOf(
  { subject, peopleOnly }: Scene,
  { lines }: View,
  { figures }: Appearance,
  palette: Palette,
): ElementDefinition[] {
  // That each title leads back to the person says nothing, so those lines recede and the regulars' lines show.
  const hub = subject.type === 'node' && !peopleOnly ? subject.id : undefined;
  const classOf = ({ credit, target }: Line): string => {
    if (!credit) return 'shared';
    return target === hub ? 'spoke' : acts(credit) ? '' : 'crew';
  };
  return [
    ...[...figures.values()].map((figure) => {
      const { node, x, y, parent, width, height } = figure;
      return {
        data: { id: node.id, origin: parent, width, height, fill: fillOf(figure, palette) },
        position: { x, y },
        classes: shapeOf(node),
      };
    }),
    ...lines.map((line) => ({
      data: { id: line.id, source: line.source, target: line.target, weight: weightOf(line) },
      classes: classOf(line),
    })),
  ];
}

export const CORNER_RADIUS = 5;
const HEAVIEST_LINE = 12;

/** Lines would vanish from afar, so they thicken as the camera draws back: in a few steps, as each restyles them all. */
export const lineWeightAt = (zoom: number): number => (zoom < 0.16 ? 4.5 : zoom < 0.45 ? 2.4 : 1);

/** Cytoscape draws plain shapes and lines, which is cheap. All text, pictures and highlights are on the overlay. */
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
        'background-color': 'data(fill)',
        'overlay-opacity': 0,
      },
    },
    { selector: '.person', style: { shape: 'ellipse' } },
    {
      selector: 'edge',
      style: { 'curve-style': 'haystack', width: 1.6 * lineWeight, 'line-color': palette.edge, events: 'no' },
    },
    { selector: '.crew', style: { 'line-color': palette['line-strong'] } },
    { selector: '.spoke', style: { width: lineWeight, 'line-opacity': 0.5 } },
    {
      selector: '.shared',
      style: {
        width: `mapData(weight, 1, ${HEAVIEST_LINE}, ${lineWeight}, ${17 + lineWeight})`,
        'line-color': `mapData(weight, 1, 6, ${palette.edge}, ${palette['line-strong']})`,
      },
    },
  ];
}
