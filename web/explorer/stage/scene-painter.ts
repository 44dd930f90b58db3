import type { Painter } from '../../shared/canvas/use-overlay.ts';
import { prefersStillness } from '../../shared/motion.ts';
import type { Appearance, Figure } from '../look/appearance.ts';
import { fameOf } from '../nodes/shape.ts';
import { type Scene, subjectIds } from '../scene/scene.ts';
import type { Caption } from './label-text.ts';
import { Labels } from './labels.ts';
import { paintNodes, paintSelection, type Trimmings } from './paint-nodes.ts';
import { paintYears, stripBox } from './paint-years.ts';
import type { Palette } from './palette.ts';
import { litBy, paintSpotlight } from './spotlight.ts';

const FADE_MS = 220;
const MAX_LEADING = 10;

/** The selected and the subject first; then the large and the well known. */
function captionsOf(figures: Iterable<Figure>, leading: Set<string>): Caption[] {
  const weight = ({ node, share, pinned }: Figure): number =>
    (leading.has(node.id) ? 100 : 0) + (pinned ? 10 : 0) + fameOf(node) + share;
  return [...figures]
    .map((figure) => ({ figure, note: figure.outsideFilters ? 'Outside the filters' : '', weight: weight(figure) }))
    .sort((a, b) => b.weight - a.weight);
}

/** How far the house lights are down, and on whom. It outlives a painter, so that the spotlight can fade out. */
export interface Dimmer {
  ids: string[];
  strength: number;
}

export type SpotlightPainter = (spotlight: string[], dimmer: Dimmer, trimmings: Trimmings) => Painter;

/** In two stages, so that a hover or a picture's arrival keeps the labels that were placed for the scene. */
export function scenePainter(
  scene: Scene,
  appearance: Appearance,
  selection: string[],
  palette: Palette,
): SpotlightPainter {
  const { figures } = appearance;
  const leading = new Set([...selection.slice(0, MAX_LEADING), ...subjectIds(scene.subject)]);
  const labels = new Labels(captionsOf(figures.values(), leading), leading.size);
  const selected = selection.flatMap((id) => figures.get(id) ?? []);

  return (spotlight, dimmer, trimmings) => {
    const target = spotlight.length > 0 ? 1 : 0;
    const lit = litBy(appearance, target ? spotlight : dimmer.ids);
    const litFigures = lit.captions.map(({ figure }) => figure);
    const litLabels = new Labels(lit.captions, 1);
    const [start, startedAt] = [dimmer.strength, performance.now()];

    return (context, frame) => {
      const progress = prefersStillness() ? 1 : Math.min(1, (performance.now() - startedAt) / FADE_MS);
      const strength = start + (target - start) * progress;
      Object.assign(dimmer, { strength, ids: target ? spotlight : dimmer.ids });

      const brush = { context, frame, palette };
      paintSelection(brush, selected);
      paintNodes(brush, figures.values(), trimmings);
      if (strength > 0) {
        paintSpotlight(brush, appearance, lit, strength);
        paintSelection(brush, selected);
        paintNodes(brush, litFigures, trimmings);
      }
      // One set of labels has gone before the other comes.
      context.globalAlpha = Math.abs(2 * strength - 1);
      const shownLabels = strength > 0.5 ? litLabels : labels;
      const waiting = shownLabels.update(brush, scene.yearWidth ? stripBox(frame) : undefined);
      shownLabels.paint(brush);
      context.globalAlpha = 1;
      if (scene.yearWidth) paintYears(brush, scene.yearWidth);
      return waiting || strength !== target;
    };
  };
}
