import type { Node, Title } from '../../../api/nodes/schemas.ts';
import { fetchJson } from '../../shared/fetch-json.ts';
import { API, fetchNeighbourhood, fetchSubgraph } from '../client/requests.ts';
import { tidied } from '../layout/tidy.ts';
import { untouchedHomes } from '../saved/address.ts';
import type { Scene } from '../scene/scene.ts';
import { sceneOf, withParents } from '../scene/transitions.ts';
import { openingSize } from './load-scene.ts';

async function growTree(root: string, signal: AbortSignal): Promise<Map<string, string>> {
  const parents = new Map<string, string>();
  const isNew = ({ id }: Node): boolean => id !== root && !parents.has(id);
  let tips = [root];
  for (const branches of openingSize().branching) {
    const pages = await Promise.all(tips.map((id) => fetchNeighbourhood(id, { query: { limit: 8 }, signal })));
    tips = pages.flatMap(({ center, nodes }) => {
      const children = nodes.filter(isNew).slice(0, branches);
      for (const { id } of children) parents.set(id, center.id);
      return children.map(({ id }) => id);
    });
  }
  return parents;
}

/** A constellation around the best-known title of whatever catalogue is being served. */
export async function loadHomeScene(signal: AbortSignal): Promise<Scene> {
  const { results } = await fetchJson<{ results: Title[] }>(`${API}/titles`, { query: { limit: 1 }, signal });
  const root = results[0]?.id;
  const parents = root ? await growTree(root, signal) : new Map<string, string>();
  const graph = await fetchSubgraph(root ? [root, ...parents.keys()] : [], signal);
  const scene = await tidied(withParents(sceneOf({ type: 'home' }, graph), parents));
  untouchedHomes.add(scene);
  return scene;
}
