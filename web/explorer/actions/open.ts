import { formatCount } from '../../../core/format.ts';
import { placeInColumns } from '../layout/columns.ts';
import { onTimeline } from '../layout/on-timeline.ts';
import { tidied } from '../layout/tidy.ts';
import { EMPTY_SCENE, MAX_NODES, type NodesAndEdges } from '../scene/scene.ts';
import { move, sceneOf } from '../scene/transitions.ts';
import { currentScene } from '../store.ts';
import { loadHomeScene } from './home-scene.ts';
import { loadJoinedScene, loadNodeScene } from './load-scene.ts';
import { type Arrival, navigate } from './navigate.ts';

export const TOO_MANY_NODES = `A scene holds up to ${formatCount(MAX_NODES)} titles and people.`;

export const openHome = (): Promise<void> => navigate(async (signal) => ({ scene: await loadHomeScene(signal) }));

export const openNode = (id: string, { fromList = false } = {}): Promise<void> =>
  navigate(async (signal) => ({ scene: { ...(await loadNodeScene(id, currentScene(), signal)), fromList } }));

export const openCareer = (id: string): Promise<void> =>
  navigate(async (signal) => ({ scene: onTimeline(await loadNodeScene(id, currentScene(), signal)) }));

/** Lays out a graph from one of the user's lists. It should hold every edge among its nodes, as `/subgraph` gives them. */
export const openGraph = (name: string, load: () => Promise<NodesAndEdges & Pick<Arrival, 'notice'>>): Promise<void> =>
  navigate(async () => {
    const { notice, ...graph } = await load();
    if (graph.nodes.length > MAX_NODES) throw new Error(TOO_MANY_NODES);
    const scene = await tidied(sceneOf({ type: 'graph', name }, graph));
    return { scene: { ...scene, look: currentScene().look, fromList: true }, notice };
  });

/** Draws any titles or people as a new scene, with whatever joins two or more of them. */
export const openNodes = (name: string, ids: string[]): Promise<void> =>
  navigate(async (signal) => ({ scene: { ...(await loadJoinedScene(name, ids, signal)), look: currentScene().look } }));

export const clearScene = (): Promise<void> =>
  navigate(async () => ({ scene: { ...EMPTY_SCENE, subject: { ...EMPTY_SCENE.subject }, look: currentScene().look } }));

/** One path through a graph, as a scene to wander on from. */
export const explorePath = (path: string[], { nodes, edges }: NodesAndEdges): Promise<void> =>
  navigate(async () => {
    const onPath = path.flatMap((id) => nodes.find((node) => node.id === id) ?? []);
    const name = `${onPath[0]?.name} to ${onPath.at(-1)?.name}`;
    const scene = sceneOf({ type: 'graph', name }, { nodes: onPath, edges });
    const { look, fromList } = currentScene();
    return { scene: move({ ...scene, look, fromList, unlinked: path }, placeInColumns([path])) };
  });
