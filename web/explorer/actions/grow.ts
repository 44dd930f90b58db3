import type { Node } from '../../../api/nodes/schemas.ts';
import { hasStatus } from '../../shared/fetch-json.ts';
import { fetchCompany, fetchNeighbourhood, fetchSubgraph, MAX_LIMIT, STALE_CURSOR } from '../client/requests.ts';
import { PAGE_SIZE, pageLimit, withArrivals, withPage } from '../layout/expansion.ts';
import { filtersOf, MAX_NODES, nodesOf, type Scene } from '../scene/scene.ts';
import { update } from '../scene/transitions.ts';
import type { Shown } from '../scene/view.ts';
import { commit, currentScene, currentView, getExplorer, notify, revise } from '../store.ts';
import { attempt } from './attempt.ts';
import { completeScene } from './complete.ts';
import { TOO_MANY_NODES } from './open.ts';

function showGrown(grown: Scene, revealed: string[]): void {
  if (grown.nodes.size > MAX_NODES) throw new Error(`${TOO_MANY_NODES} Collapse some, or keep only a few.`);
  const before = currentScene();
  const arrivals = [...grown.nodes.keys()].filter((id) => !before.nodes.has(id));
  // Expansions run side by side, and one that works must not hide why another failed.
  commit(grown, { shot: { type: 'reveal', ids: [...revealed, ...arrivals] }, notice: getExplorer().notice });
  completeScene();
}

/** What a reply adds to the scene, as that is when the reply arrives. */
type Growth = (scene: Scene) => Scene;

async function readPage(shown: Shown, scene: Scene, signal: AbortSignal): Promise<Growth> {
  const { node, paging } = shown;
  const query = { limit: pageLimit(shown), cursor: paging?.cursor, ...filtersOf(scene) };
  try {
    const page = await fetchNeighbourhood(node.id, { query, signal });
    return (now) => withPage(now, page, paging);
  } catch (error) {
    if (!paging?.cursor || !hasStatus(error, STALE_CURSOR)) throw error;
    // The catalogue was rebuilt since the cursor was given out, so the paging starts again.
    return (now) => update(now, [node.id], () => ({ paging: null }));
  }
}

/** A person's next collaborators, and the titles that they share with them or with anyone else in the scene. */
export async function readCompany(id: string, scene: Scene, signal: AbortSignal): Promise<Growth> {
  const filters = filtersOf(scene);
  const people = nodesOf(scene).filter(({ type }) => type === 'person');
  const [company, career] = await Promise.all([
    fetchCompany(id, { query: { limit: Math.min(MAX_LIMIT, PAGE_SIZE + people.length), ...filters }, signal }),
    fetchNeighbourhood(id, { query: { limit: MAX_LIMIT, ...filters }, signal }),
  ]);
  const newcomers = company.results.flatMap(({ node }) => (scene.nodes.has(node.id) ? [] : node)).slice(0, PAGE_SIZE);
  const ids = [...newcomers, ...career.nodes, ...people].map((node) => node.id);
  const { edges } = await fetchSubgraph(ids.slice(0, MAX_NODES), signal);
  const shared = new Set(edges.filter(({ personId }) => personId !== id).map(({ titleId }) => titleId));
  const nodes = [...newcomers, ...career.nodes.filter((node) => shared.has(node.id))];
  return (now) => withArrivals(now, { nodes, edges }, now.nodes.has(id) ? id : null);
}

async function expandOnce(id: string, signal: AbortSignal): Promise<void> {
  const before = currentScene();
  const shown = currentView().nodes.get(id);
  if (signal.aborted || !shown?.canExpand) return;
  const growth = await (before.peopleOnly ? readCompany(id, before, signal) : readPage(shown, before, signal));

  const scene = currentScene();
  const now = currentView().nodes.get(id);
  if (signal.aborted || !now) return;
  // The reply is to a question that has changed meanwhile.
  const outdated = scene.filters !== before.filters || scene.peopleOnly !== before.peopleOnly;
  if (outdated || now.paging !== shown.paging) return expandOnce(id, signal);

  const grown = growth(scene);
  if (grown.nodes.size > scene.nodes.size) return showGrown(grown, [id]);

  // Nobody new on this page is no step to undo. Read on, if there is more.
  revise(grown);
  if (!scene.peopleOnly && currentView().nodes.get(id)?.canExpand) return expandOnce(id, signal);
  notify({ message: `Nothing more to show around ${shown.node.name}.` });
}

const MAX_EXPANDED_AT_ONCE = 25;

/** Each node's latest expansion. The next one waits for it, to read on from its cursor; other nodes do not. */
const underWay = new Map<string, Promise<void>>();

export function expand(ids: string[]): void {
  const expandable = ids.filter((id) => currentView().nodes.get(id)?.canExpand);
  for (const id of expandable.slice(0, MAX_EXPANDED_AT_ONCE)) {
    const earlier = underWay.get(id);
    const expansion = attempt('Expanding', async (signal) => {
      await earlier;
      await expandOnce(id, signal);
    }).finally(() => underWay.get(id) === expansion && underWay.delete(id));
    underWay.set(id, expansion);
  }
  if (expandable.length > MAX_EXPANDED_AT_ONCE) {
    notify({ message: `Expanding the first ${MAX_EXPANDED_AT_ONCE}. Expand again for more.` });
  }
}

/** Adds nodes beside `parent`, or beside the scene. One that was dismissed or filtered out comes back. */
export const addNodes = (nodes: Node[], parent: string | null = null, { fromList = false } = {}): Promise<void> =>
  attempt('Adding', async () => {
    const ids = nodes.map(({ id }) => id);
    const scene = { ...currentScene(), fromList: fromList || currentScene().fromList };
    const grown = withArrivals(scene, { nodes, edges: [] }, scene.nodes.has(parent ?? '') ? parent : null);
    showGrown(
      update(grown, ids, () => ({ added: true, dismissed: false })),
      ids,
    );
    const unseen = nodes.find(({ id }) => !currentView().nodes.has(id));
    if (unseen) notify({ message: `${unseen.name} is in the scene, but only people are drawn.` });
  });
