import { fetchDegrees, fetchSubgraph } from '../client/requests.ts';
import { isFiltering, sameFilters } from '../scene/filters.ts';
import { amend } from '../scene/history.ts';
import { edgesByNode, filtersOf, type Placed, type Scene } from '../scene/scene.ts';
import { update, withEdges } from '../scene/transitions.ts';
import { currentScene, getExplorer, setHistory } from '../store.ts';
import { followUp } from './attempt.ts';

const afterNextFrame = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

const amendScenes = (change: (scene: Scene) => Scene): void => setHistory(amend(getExplorer().history, change));

/** The newcomers that may have an edge which the scene lacks, and the nodes that may be at its other end. */
function looseEnds({ nodes, edges, unlinked }: Scene): string[] {
  const known = edgesByNode(edges.values());
  const mayLink = ({ node }: Placed): boolean => node.degree > (known.get(node.id)?.length ?? 0);
  const newcomers = unlinked.flatMap((id) => nodes.get(id) ?? []).filter(mayLink);
  const others = [...nodes.values()].filter(
    (placed) => mayLink(placed) && newcomers.some(({ node }) => node.type !== placed.node.type),
  );
  return others.length > 0 ? [...new Set([...newcomers, ...others].map(({ node }) => node.id))] : [];
}

async function link(scene: Scene): Promise<void> {
  const ids = looseEnds(scene);
  if (ids.length > 0) await afterNextFrame();
  const edges = [...scene.edges.values(), ...(await fetchSubgraph(ids)).edges];
  amendScenes((each) => {
    if (each.unlinked.length === 0) return each;
    // A scene that has gained a node since the request has a later request on its way.
    const answered = [...each.nodes.keys()].every((id) => scene.nodes.has(id));
    return withEdges(answered ? { ...each, unlinked: [] } : each, edges);
  });
}

const uncounted = (scene: Scene): string[] =>
  [...scene.nodes].filter(([, { matching }]) => matching === null).map(([id]) => id);

async function count(scene: Scene): Promise<void> {
  const filters = filtersOf(scene);
  const { degrees } = await fetchDegrees(uncounted(scene), filters);
  amendScenes((each) => {
    const ids = sameFilters(filtersOf(each), filters) ? uncounted(each).filter((id) => id in degrees) : [];
    return ids.length > 0 ? update(each, ids, ({ node }) => ({ matching: degrees[node.id] })) : each;
  });
}

/** Nodes are drawn as soon as they arrive. This then fetches their edges to the rest, and their counts under filters. */
export function completeScene(): void {
  const scene = currentScene();
  if (scene.unlinked.length > 0) void followUp('Finding credits', () => link(scene));
  if (isFiltering(filtersOf(scene)) && uncounted(scene).length > 0) void followUp('Counting', () => count(scene));
}
