import type { Node } from '../../../api/nodes/schemas.ts';
import { countOf } from '../../../core/format.ts';
import { fetchPaths, fetchSubgraph } from '../client/requests.ts';
import { pageAt, untouchedHomes } from '../saved/address.ts';
import { readLink, subjectAt } from '../saved/link.ts';
import { readSceneFile, restoreScene, type SavedScene, saveScene, undrawnIds } from '../saved/saved-scene.ts';
import { NO_FILTERS } from '../scene/filters.ts';
import { EMPTY_SCENE, nodesOf, type Scene, type Subject } from '../scene/scene.ts';
import { currentScene, getExplorer, revise } from '../store.ts';
import { followUp } from './attempt.ts';
import { completeScene } from './complete.ts';
import { loadConnectionScene } from './connect.ts';
import { loadHomeScene } from './home-scene.ts';
import { loadNodeScene } from './load-scene.ts';
import { type Arrival, navigate } from './navigate.ts';

/** Only ids and places were saved. The facts and the paths are read afresh, from today's catalogue. */
async function loadSaved(saved: SavedScene, signal?: AbortSignal): Promise<Arrival> {
  const ids = saved.nodes.map(({ id }) => id);
  const [graph, undrawn] = await Promise.all([fetchSubgraph(ids, signal), fetchSubgraph(undrawnIds(saved), signal)]);
  const { scene, vanished } = restoreScene(saved, { ...graph, nodes: [...graph.nodes, ...undrawn.nodes] });
  const { subject, filters } = scene;
  const routes = subject.type === 'connection' ? (await fetchPaths({ subject, filters }, signal)).routes : null;
  const message = `${countOf(vanished.length, 'node is', 'nodes are')} no longer in the catalogue: ${vanished.join(', ')}.`;
  return { scene: { ...scene, routes }, ...(vanished.length > 0 && { notice: { message, important: true } }) };
}

async function loadSubject(subject: Subject, signal: AbortSignal): Promise<Scene> {
  if (subject.type === 'node') return loadNodeScene(subject.id, EMPTY_SCENE, signal);
  if (subject.type === 'connection') return loadConnectionScene({ subject, filters: NO_FILTERS }, signal);
  return subject.type === 'home' ? loadHomeScene(signal) : { ...EMPTY_SCENE };
}

async function loadAddress(signal: AbortSignal): Promise<Arrival> {
  const { pathname, hash } = location;
  let saved: SavedScene | null;
  try {
    saved = await readLink(pathname, hash);
  } catch (error) {
    if (currentScene() !== EMPTY_SCENE || !(error instanceof Error)) throw error;
    // With no scene to leave alone, the path still says what the link was about.
    const notice = { message: error.message, important: true };
    return { scene: await loadSubject(subjectAt(pathname), signal), notice };
  }
  return saved ? loadSaved(saved, signal) : { scene: await loadSubject(subjectAt(pathname), signal) };
}

export async function openAddress(): Promise<void> {
  if (!pageAt(location.pathname)) await navigate(loadAddress, 'replace');
}

export const openSceneFile = (file: File): Promise<void> =>
  navigate(async (signal) => loadSaved(await readSceneFile(file), signal));

/** The nodes that were read from an earlier build. They mark a scene as outdated through whatever is done to it. */
const outdated = new WeakSet<Node>();

const isOutdated = (scene: Scene): boolean => nodesOf(scene).some((node) => outdated.has(node));

/** Reads the scene on show afresh, if it is from an earlier build. That is no step to undo. */
export function refreshScene(): void {
  if (!isOutdated(currentScene())) return;
  void followUp('Reading the new catalogue', async () => {
    const before = currentScene();
    const { scene, ...news } = await loadSaved(saveScene(before));
    if (currentScene() !== before) return refreshScene();
    if (untouchedHomes.has(before)) untouchedHomes.add(scene);
    revise(scene, news);
    completeScene();
  });
}

/** The scene on show is read again now, and each of the others when Undo or Redo comes to it. */
export function takeUpNewBuild(): void {
  const { past, present, future } = getExplorer().history;
  for (const node of [...past, present, ...future].flatMap(nodesOf)) outdated.add(node);
  refreshScene();
}
