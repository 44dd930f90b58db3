import { sizeOf } from '../nodes/shape.ts';
import type { Point, Scene } from '../scene/scene.ts';
import { viewOf } from '../scene/view.ts';
import type { ForceProblem } from './force.ts';

function stageAspect(): number {
  const stage = document.querySelector('.stage');
  return stage?.clientHeight ? Math.min(1.35, Math.max(0.6, (0.92 * stage.clientWidth) / stage.clientHeight)) : 1;
}

/** A force layout of what is on show. It runs in a worker, since a large scene takes a second or two. */
export function tidyPositions(scene: Scene): Promise<Map<string, Point>> {
  const view = viewOf(scene);
  const problem: ForceProblem = {
    nodes: [...view.nodes.values()].map(({ node, x, y, pinned }) => ({
      id: node.id,
      radius: sizeOf(node).height / 2,
      position: { x, y },
      pinned,
    })),
    links: view.edges.map(({ titleId, personId }) => ({ source: titleId, target: personId })),
    aspect: stageAspect(),
  };
  const worker = new Worker(new URL('./force-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Map<string, Point>>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error('The layout could not be loaded. Check your connection and reload.'));
    worker.postMessage(problem);
  }).finally(() => worker.terminate());
}
