import type { ElementDefinition } from 'cytoscape';
import type { DictionaryEntry } from '../../../../console/dictionary/schemas.ts';
import type { Layout } from './lay-out.ts';
import { edgeId, type Way } from './light-way.ts';

const classesOf = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** A node has one label, so a card is two nodes: its box with the name, and a caption laid over it. */
function cardOf(entry: DictionaryEntry, layout: Layout, chosen?: string, way?: Way): ElementDefinition[] {
  const { relation, name, layer } = entry;
  const position = layout.positions.get(relation);
  const lit = way?.columns.get(relation);
  const light = way && (lit ? 'lit' : 'dim');
  const caption = lit?.join(', ') ?? layer;
  return [
    {
      data: { id: relation, name: name.replace(`${layer}_`, '') },
      position,
      classes: classesOf('card', layer, light, relation === chosen && 'chosen'),
    },
    { data: { id: `${relation} caption`, caption }, position, classes: classesOf('caption', light) },
  ];
}

export function toElements(
  entries: DictionaryEntry[],
  layout: Layout,
  chosen?: string,
  way?: Way,
): ElementDefinition[] {
  const edges = layout.routes.map(({ from, to, weights, distances }) => {
    const id = edgeId(from, to);
    const light = way?.valueEdges.has(id) ? 'lit' : way?.shapingEdges.has(id) ? 'shaping' : way && 'dim';
    const isNear = !way && (from === chosen || to === chosen);
    return { data: { id, source: from, target: to, weights, distances }, classes: classesOf(light, isNear && 'near') };
  });
  return [...entries.flatMap((entry) => cardOf(entry, layout, chosen, way)), ...edges];
}
