import type { Edge, Node } from '../../../api/nodes/schemas.ts';
import { allowsCredit, allowsTitle, isFiltering } from './filters.ts';
import { creditLines, type Line, sharedTitleLines } from './lines.ts';
import { byEnds, edgesByNode, filtersOf, type Placed, type Scene, subjectIds } from './scene.ts';

export interface Shown extends Placed {
  /** Its credits with nodes that are neither dismissed nor filtered out. */
  edges: Edge[];
  lines: Line[];
  /** Its neighbours in the scene that pass the filters, dismissed ones included. */
  known: number;
  /** The neighbours that expanding can still bring; 0 where that is not known. */
  hidden: number;
  canExpand: boolean;
  /** A title that fails the filters, and is shown because it was opened, added or pinned. */
  outsideFilters: boolean;
}

/** The part of a scene that is on show: neither dismissed nor filtered out. */
export interface View {
  nodes: ReadonlyMap<string, Shown>;
  /** The credits that are drawn: none, while only people are. */
  edges: Edge[];
  lines: Line[];
  /** Those of a connection's paths that are drawn from end to end. */
  paths: string[][];
  dismissed: Placed[];
  filteredOut: number;
}

function derive(scene: Scene): View {
  const { nodes, edges, peopleOnly } = scene;
  const filters = filtersOf(scene);
  const filtering = isFiltering(filters);
  const subject = subjectIds(scene.subject);
  const fails = (node?: Node): boolean => node?.type === 'title' && !allowsTitle(filters, node);
  const stays = ({ node, pinned, added }: Placed): boolean => pinned || added || subject.includes(node.id);
  const passes = (placed?: Placed): boolean => placed !== undefined && (!fails(placed.node) || stays(placed));

  const passingEdges = [...edges.values()].filter(
    (edge) => allowsCredit(filters, edge) && passes(nodes.get(edge.titleId)),
  );
  const shownEdges = passingEdges.filter(
    ({ titleId, personId }) => !nodes.get(titleId)?.dismissed && !nodes.get(personId)?.dismissed,
  );
  const lines = peopleOnly ? sharedTitleLines(shownEdges, nodes) : creditLines(shownEdges);
  const [all, passing, shown] = [edgesByNode(edges.values()), edgesByNode(passingEdges), edgesByNode(shownEdges)];
  const linesByNode = byEnds(lines, ({ source, target }) => [source, target]);

  const shownNodes = new Map<string, Shown>();
  let filteredOut = 0;
  for (const [id, placed] of nodes) {
    const { node, paging, matching, dismissed } = placed;
    const stranded = all.has(id) && !passing.has(id) && !stays(placed);
    if (!dismissed && (stranded || !passes(placed))) filteredOut++;
    if (dismissed || stranded || !passes(placed) || (peopleOnly && node.type === 'title')) continue;

    const matches = ({ titleId }: Edge): boolean => titleId === id || !fails(nodes.get(titleId)?.node);
    const known = passing.get(id)?.filter(matches).length ?? 0;
    const total = filtering ? matching : node.degree;
    // Until the API has counted under these filters, only the most that there can be is known.
    const left = total === null ? node.degree - (all.get(id)?.length ?? 0) : total - known;
    const hasMore = left > 0 && paging?.cursor !== null;
    shownNodes.set(id, {
      ...placed,
      edges: shown.get(id) ?? [],
      lines: linesByNode.get(id) ?? [],
      known,
      hidden: hasMore && total !== null && !peopleOnly ? left : 0,
      canExpand: hasMore || peopleOnly,
      outsideFilters: fails(node),
    });
  }
  return {
    nodes: shownNodes,
    edges: peopleOnly ? [] : shownEdges,
    lines,
    paths: scene.routes?.paths.filter((path) => path.every((id) => shownNodes.has(id))) ?? [],
    dismissed: [...nodes.values()].filter(({ dismissed }) => dismissed),
    filteredOut,
  };
}

// Only the latest is kept: a view for each scene in the undo history would double its memory.
let latest: { scene: Scene; view: View } | undefined;

export function viewOf(scene: Scene): View {
  if (latest?.scene !== scene) latest = { scene, view: derive(scene) };
  return latest.view;
}
