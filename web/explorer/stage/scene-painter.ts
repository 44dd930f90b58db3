import type { Painter } from '../../shared/canvas/use-overlay.ts';
import { prefersStillness } from '../../shared/motion.ts';
import type { MarksById } from '../marks/use-marks.ts';
import { fameOf } from '../nodes/shape.ts';
import { type Scene, subjectIds } from '../scene/scene.ts';
import type { Shown, View } from '../scene/view.ts';
import type { Caption } from './label-text.ts';
import { Labels } from './labels.ts';
import { paintBadges, paintSelection } from './paint-badges.ts';
import { paintYears, stripBox } from './paint-years.ts';
import type { Palette } from './palette.ts';
import { litBy, paintSpotlight } from './spotlight.ts';

const FADE_MS = 220;
const MAX_LEADING = 10;

/** The selected and the subject first; then the well known, and those with much around them here. */
function captionsOf(view: View, leading: Set<string>): Caption[] {
  const weight = ({ node, edges, pinned }: Shown): number =>
    (leading.has(node.id) ? 100 : 0) + (pinned ? 10 : 0) + 2 * fameOf(node) + Math.log2(1 + edges.length) / 2;
  return [...view.nodes.values()]
    .map((shown) => ({ shown, note: '', weight: weight(shown) }))
    .sort((a, b) => b.weight - a.weight);
}

/** How far the house lights are down, and on whom. It outlives a painter, so that the spotlight can fade out. */
export interface Dimmer {
  ids: string[];
  strength: number;
}

export type SpotlightPainter = (spotlight: string[], dimmer: Dimmer) => Painter;

/** In two stages, so that a hover keeps the labels that were placed for the scene. */
export function scenePainter(
  scene: Scene,
  view: View,
  selection: string[],
  marks: MarksById,
  palette: Palette,
): SpotlightPainter {
  const leading = new Set([...selection.slice(0, MAX_LEADING), ...subjectIds(scene.subject)]);
  const labels = new Labels(captionsOf(view, leading), leading.size);
  const selected = selection.flatMap((id) => view.nodes.get(id) ?? []);

  return (spotlight, dimmer) => {
    const target = spotlight.length > 0 ? 1 : 0;
    const lit = litBy(view, target ? spotlight : dimmer.ids);
    const litLabels = new Labels(lit.captions, 1);
    const [start, startedAt] = [dimmer.strength, performance.now()];

    return (context, frame) => {
      const progress = prefersStillness() ? 1 : Math.min(1, (performance.now() - startedAt) / FADE_MS);
      const strength = start + (target - start) * progress;
      Object.assign(dimmer, { strength, ids: target ? spotlight : dimmer.ids });

      const brush = { context, frame, palette };
      paintBadges(brush, view.nodes.values(), marks);
      if (strength > 0) {
        paintSpotlight(brush, view, lit, strength);
        paintBadges(
          brush,
          lit.captions.map(({ shown }) => shown),
          marks,
        );
      }
      paintSelection(brush, selected);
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
