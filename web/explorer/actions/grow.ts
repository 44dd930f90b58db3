import type { Neighbourhood } from '../../../api/neighbourhood/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { hasStatus } from '../../shared/fetch-json.ts';
import { fetchNeighbourhood, fetchSubgraph, STALE_CURSOR } from '../client/requests.ts';
import { pageLimit, withArrivals, withPage } from '../layout/expansion.ts';
import type { Filters } from '../scene/filters.ts';
import { amend } from '../scene/history.ts';
import { edgesByNode, MAX_NODES, type Scene } from '../scene/scene.ts';
import { setDismissed, update, withEdges } from '../scene/transitions.ts';
import { viewOf } from '../scene/view.ts';
import { commit, currentScene, currentView, getExplorer, notify, setHistory } from '../store.ts';
import { attempt } from './attempt.ts';
import { TOO_MANY_NODES } from './open.ts';

const afterNextFrame = (): Promise<void> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Finds the edges from new nodes to the rest of the scene. The nodes are drawn first, and do not wait for it. */
function linkUp(arrivals: Node[]): Promise<void> {
  const scene = currentScene();
  const edges = edgesByNode(scene.edges.values());
  const mayLink = ({ id, degree }: Node): boolean => degree > (edges.get(id)?.length ?? 0);
  const open = arrivals.filter(mayLink);
  const others = [...scene.nodes.values()]
    .map(({ node }) => node)
    .filter((node) => mayLink(node) && open.some(({ type }) => type !== node.type));
  if (others.length === 0) return Promise.resolve();

  return attempt('Finding credits', async () => {
    await afterNextFrame();
    const ids = new Set(open.map(({ id }) => id));
    const found = await fetchSubgraph([...new Set([...ids, ...others.map(({ id }) => id)])]);
    const links = found.edges.filter(({ titleId, personId }) => ids.has(titleId) || ids.has(personId));
    setHistory(amend(getExplorer().history, (each) => withEdges(each, links)));
  });
}

function showGrown(grown: Scene, revealed: string[]): void {
  if (grown.nodes.size > MAX_NODES) throw new Error(`${TOO_MANY_NODES} Collapse some, or keep only a few.`);
  const before = currentScene();
  const arrivals = [...grown.nodes.values()].map(({ node }) => node).filter(({ id }) => !before.nodes.has(id));
  commit(grown, { shot: { type: 'reveal', ids: [...revealed, ...arrivals.map(({ id }) => id)] } });
  void linkUp(arrivals);
}

/** Null when the catalogue was rebuilt since the cursor was given out. */
const readPage = (
  id: string,
  limit: number,
  cursor: string | undefined | null,
  filters: Filters,
): Promise<Neighbourhood | null> =>
  fetchNeighbourhood(id, { query: { limit, cursor, ...filters } }).catch((error: unknown) => {
    if (cursor && hasStatus(error, STALE_CURSOR)) return null;
    throw error;
  });

async function expandOnce(id: string): Promise<void> {
  const { subject, filters } = currentScene();
  const shown = currentView().nodes.get(id);
  if (!shown?.hidden) return;
  const page = await readPage(id, pageLimit(shown), shown.paging?.cursor, filters);

  const scene = currentScene();
  const movedOn = scene.subject !== subject || scene.filters !== filters;
  if (movedOn || viewOf(scene).nodes.get(id)?.paging !== shown.paging) return;
  const grown = page ? withPage(scene, page, shown.paging) : update(scene, [id], () => ({ paging: null }));
  if (grown.nodes.size > scene.nodes.size) return showGrown(grown, [id]);

  // Nobody new on this page is no step to undo. Read on, if there is more.
  setHistory({ ...getExplorer().history, present: grown });
  if (currentView().nodes.get(id)?.hidden) return expandOnce(id);
  notify({ message: `Nothing more to show around ${shown.node.name} with these filters.` });
}

const MAX_EXPANDED_AT_ONCE = 25;
let expansions = Promise.resolve();

/** Expansions queue up, so that each quick click reads on from the cursor of the one before. */
export function expand(ids: string[]): void {
  const { subject } = currentScene();
  const expandable = ids.filter((id) => currentView().nodes.get(id)?.hidden);
  if (expandable.length > MAX_EXPANDED_AT_ONCE) {
    notify({ message: `Expanding the first ${MAX_EXPANDED_AT_ONCE}. Expand again for more.` });
  }
  for (const id of expandable.slice(0, MAX_EXPANDED_AT_ONCE)) {
    expansions = expansions.then(() =>
      currentScene().subject === subject ? attempt('Expanding', () => expandOnce(id)) : undefined,
    );
  }
}

/** Adds nodes beside `parent`, or beside the scene. Asking for a dismissed node brings it back. */
export const addNodes = (nodes: Node[], parent: string | null = null, { fromList = false } = {}): Promise<void> =>
  attempt('Adding', async () => {
    const ids = nodes.map(({ id }) => id);
    const scene = { ...currentScene(), fromList: fromList || currentScene().fromList };
    showGrown(setDismissed(withArrivals(scene, { nodes, edges: [] }, parent), ids, false), ids);
    const unseen = nodes.find(({ id }) => !currentView().nodes.has(id));
    if (unseen) notify({ message: `${unseen.name} is in the scene, but the filters hide it.` });
  });
