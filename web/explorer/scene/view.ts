import type { Edge } from '../../../api/nodes/schemas.ts';
import { allowsCredit, allowsTitle } from './filters.ts';
import { edgesByNode, type Placed, type Scene, subjectIds } from './scene.ts';

export interface Shown extends Placed {
  /** Its edges to other shown nodes. */
  edges: Edge[];
  /** Its neighbours in the scene that pass the filters, dismissed ones included. */
  known: number;
  /** The neighbours that expanding can still bring. Under filters, an upper bound until the first expansion. */
  hidden: number;
}

/** The part of a scene that is on show: neither dismissed nor filtered out. */
export interface View {
  nodes: ReadonlyMap<string, Shown>;
  edges: Edge[];
  dismissed: Placed[];
  filteredOut: number;
}

function hiddenNeighbours({ node, paging }: Placed, inScene: number, passing: number): number {
  if (!paging) return Math.max(0, node.degree - inScene);
  return paging.cursor === null ? 0 : Math.max(0, paging.total - passing);
}

function derive({ nodes, edges, filters, subject }: Scene): View {
  const exempt = new Set(subjectIds(subject));
  const passes = (id: string): boolean => {
    const node = nodes.get(id)?.node;
    return node?.type !== 'title' || exempt.has(id) || allowsTitle(filters, node);
  };
  const passingEdges = [...edges.values()].filter((edge) => allowsCredit(filters, edge) && passes(edge.titleId));
  const shownEdges = passingEdges.filter(
    ({ titleId, personId }) => !nodes.get(titleId)?.dismissed && !nodes.get(personId)?.dismissed,
  );
  const [all, passing, shown] = [edgesByNode(edges.values()), edgesByNode(passingEdges), edgesByNode(shownEdges)];

  const shownNodes = new Map<string, Shown>();
  const dismissed = [...nodes.values()].filter((placed) => placed.dismissed);
  for (const [id, placed] of nodes) {
    const [inScene, known] = [all.get(id)?.length ?? 0, passing.get(id)?.length ?? 0];
    const stranded = inScene > 0 && known === 0 && !exempt.has(id);
    if (placed.dismissed || stranded || !passes(id)) continue;
    shownNodes.set(id, {
      ...placed,
      edges: shown.get(id) ?? [],
      known,
      hidden: hiddenNeighbours(placed, inScene, known),
    });
  }
  const filteredOut = nodes.size - shownNodes.size - dismissed.length;
  return { nodes: shownNodes, edges: shownEdges, dismissed, filteredOut };
}

// Only the latest is kept: a view for each scene in the undo history would double its memory.
let latest: { scene: Scene; view: View } | undefined;

export function viewOf(scene: Scene): View {
  if (latest?.scene !== scene) latest = { scene, view: derive(scene) };
  return latest.view;
}
