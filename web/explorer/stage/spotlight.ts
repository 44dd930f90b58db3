import type { Edge } from '../../../api/nodes/schemas.ts';
import { creditOf } from '../nodes/describe.ts';
import { otherEnd } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import { type Brush, centreOf, outline } from './brush.ts';
import type { Caption } from './label-text.ts';

export interface Lit {
  captions: Caption[];
  edges: Edge[];
}

/** One node is lit with its neighbours, each captioned with its part. Several are lit with the edges among them. */
export function litBy(view: View, ids: string[]): Lit {
  const chosen = ids.flatMap((id) => view.nodes.get(id) ?? []);
  const [only] = chosen;
  if (only && chosen.length === 1) {
    const neighbours = only.edges.flatMap((edge) => {
      const shown = view.nodes.get(otherEnd(edge, only.node.id));
      return shown ? [{ shown, note: creditOf(edge) }] : [];
    });
    return { captions: [{ shown: only, note: '' }, ...neighbours], edges: only.edges };
  }
  const edges = view.edges.filter(({ titleId, personId }) => ids.includes(titleId) && ids.includes(personId));
  return { captions: chosen.map((shown) => ({ shown, note: '' })), edges };
}

/** Veils the graph and cuts the lit nodes out of the veil, so that a hover restyles nothing in Cytoscape. */
export function paintSpotlight(brush: Brush, view: View, { captions, edges }: Lit, strength: number): void {
  const { context, frame, palette } = brush;
  context.save();
  Object.assign(context, { globalAlpha: 0.78 * strength, fillStyle: palette.paper });
  context.fillRect(0, 0, frame.width, frame.height);

  Object.assign(context, { globalAlpha: strength, strokeStyle: palette.accent, lineWidth: 1.5 });
  context.beginPath();
  for (const { titleId, personId } of edges) {
    const [title, person] = [view.nodes.get(titleId), view.nodes.get(personId)];
    if (!title || !person) continue;
    const [from, to] = [centreOf(brush, title), centreOf(brush, person)];
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();

  Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'destination-out' });
  context.beginPath();
  for (const { shown } of captions) outline(brush, shown, 0);
  context.fill();
  context.restore();
}
