import type { Placed, Point, Scene } from '../scene/scene.ts';
import { update, withEdges, withNodes } from '../scene/transitions.ts';
import { withLayout } from './tidy.ts';

const isUsersOwn = ({ pinned, added, dismissed, parent }: Placed): boolean =>
  pinned || added || dismissed || parent !== null;

/**
 * Brings what the user did to a connection into the scene of its new paths: pins, dismissals, and the nodes that they
 * added or expanded. A branch follows the node that it grew from.
 */
export function carryOver(before: Scene, fresh: Scene, avoid: string[]): Scene {
  const parents = new Set([...before.nodes.values()].map(({ parent }) => parent));
  const kept = new Map(
    [...before.nodes].filter(([id, placed]) => (isUsersOwn(placed) || parents.has(id)) && !avoid.includes(id)),
  );

  const positions = new Map<string, Point>(fresh.nodes);
  for (const [id, placed] of kept) {
    const [from = placed, to = from] = [kept.get(placed.parent ?? ''), positions.get(placed.parent ?? '')];
    if (placed.pinned) positions.set(id, placed);
    else if (!positions.has(id)) positions.set(id, { x: placed.x + to.x - from.x, y: placed.y + to.y - from.y });
  }

  const joined = update(withNodes(fresh, [...kept.values()]), kept.keys(), ({ node }) => {
    const placed = kept.get(node.id);
    // A node that is now on a path belongs to no branch, so that collapsing one leaves the paths whole.
    const parent = !fresh.nodes.has(node.id) && kept.has(placed?.parent ?? '') ? placed?.parent : null;
    return { ...placed, parent, paging: null, matching: null };
  });
  const unlinked = [...joined.nodes.keys()];
  return withLayout(withEdges({ ...joined, unlinked }, [...before.edges.values()]), positions);
}
