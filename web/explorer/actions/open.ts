import { formatCount } from '../../../core/format.ts';
import { onTimeline } from '../layout/on-timeline.ts';
import { type Connection, EMPTY_SCENE, type Graph, MAX_NODES } from '../scene/scene.ts';
import { currentScene } from '../store.ts';
import { loadHomeScene } from './home-scene.ts';
import { layOutGraph, loadConnectionScene, loadJoinedScene, loadNodeScene, pathScene } from './load-scene.ts';
import { type Arrival, navigate } from './navigate.ts';

export const TOO_MANY_NODES = `A scene holds up to ${formatCount(MAX_NODES)} titles and people.`;

export const openHome = (): Promise<void> => navigate(async () => ({ scene: await loadHomeScene() }));

export const openNode = (id: string): Promise<void> =>
  navigate(async () => ({ scene: await loadNodeScene(id, currentScene().filters) }));

export const openConnection = (connection: Connection, filters = currentScene().filters): Promise<void> =>
  navigate(async () => ({ scene: await loadConnectionScene(connection, filters) }));

export const openCareer = (id: string): Promise<void> =>
  navigate(async () => ({ scene: onTimeline(await loadNodeScene(id, currentScene().filters)) }));

/** Lays out a graph from one of the user's lists as a new scene. It should hold every edge among its nodes, as `/subgraph` gives them. */
export const openGraph = (name: string, load: () => Promise<Graph & Pick<Arrival, 'notice'>>): Promise<void> =>
  navigate(async () => {
    const { notice, ...graph } = await load();
    if (graph.nodes.length > MAX_NODES) throw new Error(TOO_MANY_NODES);
    return { scene: { ...(await layOutGraph({ type: 'graph', name }, graph)), fromList: true }, notice };
  });

/** Draws any titles or people as a new scene, with whatever joins two or more of them. */
export const openNodes = (name: string, ids: string[]): Promise<void> =>
  navigate(async () => ({ scene: await loadJoinedScene(name, ids) }));

export const clearScene = (): Promise<void> => navigate(async () => ({ scene: { ...EMPTY_SCENE } }));

/** One path alone, as a scene to wander on from. */
export const explorePath = (path: string[], graph: Graph): Promise<void> =>
  navigate(async () => ({ scene: pathScene(path, graph) }));
