import { weightOf } from '../scene/lines.ts';
import { otherEnd, type Point, type Scene, subjectIds } from '../scene/scene.ts';
import { type View, viewOf } from '../scene/view.ts';
import type { ForceProblem } from './force.ts';
import { settle } from './room.ts';

/** Up to here, a layout takes less time than a worker does to start. */
const MAX_NODES_WITHOUT_WORKER = 60;

/** About the height that an upright phone gives to the header, the toolbar, the details and the footer. */
const PHONE_FURNITURE = 370;

/** Width over height of the canvas, once the details are open beside or under it. */
function stageAspect(): number {
  const height = innerWidth < innerHeight ? innerHeight - PHONE_FURNITURE : innerHeight / 0.9;
  return Math.min(1.55, Math.max(0.8, innerWidth / height));
}

/** When in a person's career each of their titles came, from -1 to 1: half by year and half by order. */
function careerOf({ subject }: Scene, { nodes }: View): Map<string, number> {
  const person = subject.type === 'node' ? nodes.get(subject.id) : undefined;
  if (person?.node.type !== 'person') return new Map();
  const dated = person.edges
    .map((edge) => nodes.get(otherEnd(edge, person.node.id))?.node)
    .flatMap((node) => (node?.type === 'title' && node.year ? [{ id: node.id, year: node.year }] : []))
    .sort((a, b) => a.year - b.year);
  const [first = 0, last = 0] = [dated[0]?.year, dated.at(-1)?.year];
  if (first === last) return new Map();
  return new Map(dated.map(({ id, year }, at) => [id, (year - first) / (last - first) + at / (dated.length - 1) - 1]));
}

function problemOf(scene: Scene): ForceProblem {
  const view = viewOf(scene);
  const career = careerOf(scene, view);
  return {
    nodes: [...view.nodes].map(([id, { x, y, pinned }]) => ({ id, position: { x, y }, pinned, when: career.get(id) })),
    links: view.lines.map((line) => ({ source: line.source, target: line.target, weight: weightOf(line) })),
    hub: career.size > 0 ? subjectIds(scene.subject)[0] : undefined,
    aspect: stageAspect(),
  };
}

/** A force layout of what is on show. */
export async function tidyPositions(scene: Scene): Promise<Map<string, Point>> {
  const problem = problemOf(scene);
  const failure = new Error('The layout could not be loaded. Check your connection and reload.');
  if (problem.nodes.length <= MAX_NODES_WITHOUT_WORKER) {
    const { relax } = await import('./force.ts').catch(() => Promise.reject(failure));
    return relax(problem);
  }
  const worker = new Worker(new URL('./force-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Map<string, Point>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(failure);
    worker.postMessage(problem);
  }).finally(() => worker.terminate());
}

/** Pinned nodes keep their places. The laid-out nodes come next, and those that are not on show make way for them. */
export function withLayout(scene: Scene, positions: ReadonlyMap<string, Point>): Scene {
  const rank = (id: string): number => (scene.nodes.get(id)?.pinned ? 0 : positions.has(id) ? 1 : 2);
  const inTurn = [...scene.nodes].sort(([a], [b]) => rank(a) - rank(b));
  const wishes = inTurn.map(([id, placed]) => [id, (!placed.pinned && positions.get(id)) || placed] as const);
  return settle({ ...scene, yearWidth: null }, new Map(wishes));
}

export const tidied = async (scene: Scene): Promise<Scene> => withLayout(scene, await tidyPositions(scene));
