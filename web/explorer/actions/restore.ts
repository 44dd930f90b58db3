import { countOf } from '../../../core/format.ts';
import { fetchSubgraph } from '../client/requests.ts';
import { pageAt } from '../saved/address.ts';
import { readLink, subjectAt } from '../saved/link.ts';
import { readSceneFile, restoreScene, type SavedScene } from '../saved/saved-scene.ts';
import { NO_FILTERS } from '../scene/filters.ts';
import { EMPTY_SCENE, type Scene, type Subject } from '../scene/scene.ts';
import { currentScene } from '../store.ts';
import { loadHomeScene } from './home-scene.ts';
import { loadConnectionScene, loadNodeScene } from './load-scene.ts';
import { type Arrival, navigate } from './navigate.ts';

/** Only ids and places were saved. The facts are read afresh, from today's catalogue. */
async function loadSaved(saved: SavedScene): Promise<Arrival> {
  const { scene, vanished } = restoreScene(saved, await fetchSubgraph(saved.nodes.map(({ id }) => id)));
  if (vanished.length === 0) return { scene };
  const message = `${countOf(vanished.length, 'node is', 'nodes are')} no longer in the catalogue: ${vanished.join(', ')}.`;
  return { scene, notice: { message, important: true } };
}

async function loadSubject(subject: Subject): Promise<Scene> {
  if (subject.type === 'node') return loadNodeScene(subject.id, NO_FILTERS);
  if (subject.type === 'connection') return loadConnectionScene(subject, NO_FILTERS);
  return subject.type === 'home' ? loadHomeScene() : { ...EMPTY_SCENE };
}

async function loadAddress(): Promise<Arrival> {
  const { pathname, hash } = location;
  let saved: SavedScene | null;
  try {
    saved = await readLink(pathname, hash);
  } catch (error) {
    if (currentScene() !== EMPTY_SCENE || !(error instanceof Error)) throw error;
    // With no scene to leave alone, the path still says what the link was about.
    return { scene: await loadSubject(subjectAt(pathname)), notice: { message: error.message, important: true } };
  }
  return saved ? loadSaved(saved) : { scene: await loadSubject(subjectAt(pathname)) };
}

export async function openAddress(): Promise<void> {
  if (!pageAt(location.pathname)) await navigate(loadAddress, 'replace');
}

export const openSceneFile = (file: File): Promise<void> => navigate(async () => loadSaved(await readSceneFile(file)));
