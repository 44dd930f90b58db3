import { byEnds, edgesByNode, otherEnd, type Scene } from './scene.ts';
import { remove } from './transitions.ts';

/**
 * What collapsing a node takes away: all that arrived through it, near or far. Pinned nodes stay, with the nodes that
 * lead to them, and so does whatever another expanded node also links to.
 */
function collapsible(scene: Scene, root: string): Set<string> {
  const edges = edgesByNode(scene.edges.values());
  const neighbours = (id: string): string[] => (edges.get(id) ?? []).map((edge) => otherEnd(edge, id));

  // A child need not be a neighbour: a collaborator arrives through a person.
  const children = byEnds(scene.nodes.values(), ({ parent }) => (parent ? [parent] : []));
  const branch = new Set([root]);
  for (const id of branch) for (const { node } of children.get(id) ?? []) branch.add(node.id);

  const holdsOn = (id: string): boolean => !branch.has(id) && children.has(id) && !scene.nodes.get(id)?.dismissed;
  const staying = new Set([root]);
  const pinnedChain = new Set([...branch].filter((id) => scene.nodes.get(id)?.pinned));
  for (const id of pinnedChain) {
    staying.add(id);
    if (id !== root) pinnedChain.add(scene.nodes.get(id)?.parent ?? root);
  }
  const leaves = (id: string): boolean =>
    !staying.has(id) && !scene.nodes.get(id)?.dismissed && !neighbours(id).some(holdsOn);
  return new Set([...branch].filter(leaves));
}

export const collapse = (scene: Scene, ids: string[]): Scene =>
  ids.reduce((collapsed, id) => remove(collapsed, collapsible(collapsed, id)), scene);
