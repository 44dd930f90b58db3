import { countOf, formatCount } from '../../../core/format.ts';
import type { Appearance, Figure } from '../look/appearance.ts';
import { creditOf } from '../nodes/describe.ts';
import { farEnd, type Line, weightOf } from '../scene/lines.ts';
import { type Brush, centreOf, outline } from './brush.ts';
import type { Caption } from './label-text.ts';

export interface Lit {
  captions: Caption[];
  lines: Line[];
}

/** The part that someone played, or what two people made together. */
function noteOn({ credit, shared = [] }: Line): string {
  if (credit) return creditOf(credit);
  return shared.length > 1 ? countOf(shared.length, 'title') : (shared[0]?.name ?? '');
}

/** One node is lit with its neighbours, each captioned with its link. Several are lit with the lines among them. */
export function litBy({ figures }: Appearance, ids: string[]): Lit {
  const chosen = ids.flatMap((id) => figures.get(id) ?? []);
  const [only] = chosen;
  if (only && chosen.length === 1) {
    const neighbours = only.lines.flatMap((line) => {
      const figure = figures.get(farEnd(line, only.node.id));
      return figure ? [{ figure, note: noteOn(line) }] : [];
    });
    const note = only.hidden > 0 ? `Double-click: +${formatCount(only.hidden)}` : '';
    return { captions: [{ figure: only, note }, ...neighbours], lines: only.lines };
  }
  const lit = new Set(ids);
  const leaving = ({ node, lines }: Figure): Line[] =>
    lines.filter(({ source, target }) => source === node.id && lit.has(target));
  return { captions: chosen.map((figure) => ({ figure, note: '' })), lines: chosen.flatMap(leaving) };
}

/** Veils the graph and cuts the lit nodes out of the veil, so that a hover restyles nothing in Cytoscape. */
export function paintSpotlight(
  brush: Brush,
  { figures }: Appearance,
  { captions, lines }: Lit,
  strength: number,
): void {
  const { context, frame, palette } = brush;
  context.save();
  Object.assign(context, { globalAlpha: 0.78 * strength, fillStyle: palette.paper });
  context.fillRect(0, 0, frame.width, frame.height);

  Object.assign(context, { globalAlpha: strength, strokeStyle: palette.accent });
  for (const line of lines) {
    const [source, target] = [figures.get(line.source), figures.get(line.target)];
    if (!source || !target) continue;
    const [from, to] = [centreOf(brush, source), centreOf(brush, target)];
    context.lineWidth = Math.min(12, 0.5 + weightOf(line));
    context.beginPath();
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
    context.stroke();
  }

  Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'destination-out' });
  context.beginPath();
  for (const { figure } of captions) outline(brush, figure, 0);
  context.fill();
  context.restore();
}
