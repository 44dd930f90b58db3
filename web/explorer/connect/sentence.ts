import type { Edge, Node } from '../../../api/nodes/schemas.ts';
import { inWords } from '../../../core/format.ts';
import { acts } from '../nodes/describe.ts';
import { edgeId, type NodesAndEdges } from '../scene/scene.ts';

/** Words, and the nodes between them. */
export type Sentence = (string | Node)[];

const characterOf = ({ characters: [character] }: Edge): string | undefined => character;

/** From the person to the title: "played Neo in". */
function didIn(edge: Edge): string {
  if (acts(edge)) return characterOf(edge) ? `played ${characterOf(edge)} in` : 'acted in';
  if (edge.roles.includes('director')) return 'directed';
  return `is credited as ${inWords(edge.roles[0] ?? 'crew').toLowerCase()} on`;
}

/** From the title to the person. `arrival` is the credit that led to the title, unless the title opens the sentence. */
function credits(edge: Edge, arrival: Edge | undefined): string {
  const opening = !arrival;
  // "Directed it with" would name a second director.
  if (acts(edge)) return opening ? ' features ' : acts(arrival) ? ' with ' : ', which features ';
  if (edge.roles.includes('director')) return opening ? ' was directed by ' : ', directed by ';
  return opening ? ' credits ' : ', which credits ';
}

/** Gives a function that puts any path through the graph into words. */
export function narrator({ nodes, edges }: NodesAndEdges): (path: string[]) => Sentence {
  const nodesById = new Map(nodes.map((node) => [node.id, node]));
  const edgesById = new Map(edges.map((edge) => [edgeId(edge), edge]));

  return (path) => {
    const words = path.flatMap((id, hop): Sentence => {
      const node = nodesById.get(id) ?? id;
      const before = path[hop - 1];
      const toTitle = edgesById.get(`${id}-${before}`);
      const toPerson = edgesById.get(`${before}-${id}`);
      if (toTitle) return [`${hop === 1 ? '' : ', who'} ${didIn(toTitle)} `, node];
      return toPerson ? [credits(toPerson, edgesById.get(`${before}-${path[hop - 2]}`)), node] : [node];
    });
    return [...words, '.'];
  };
}
