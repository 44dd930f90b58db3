import type { FilteredGraph } from '../graph/filtered-graph.ts';
import type { Job } from '../graph/job.ts';
import { VertexSet } from '../graph/vertex-set.ts';
import { arrivalsOf, type Hop, Side } from './side.ts';

function turnAround(hop: Hop): Hop {
  const turned: Hop = new Map();
  for (const vertex of arrivalsOf(hop)) turned.set(vertex, []);
  for (const [vertex, next] of hop) for (const other of next) turned.get(other)?.push(vertex);
  return turned;
}

const backwards = (hops: Hop[]): Hop[] => hops.map(turnAround).reverse();

/** Tries to reach across before it grows a side, so the last and largest level is never built. */
function* meet(forward: Side, backward: Side): Job<Hop[] | null> {
  while (!forward.isExhausted && !backward.isExhausted) {
    const [near, far] = forward.isLighterThan(backward) ? [forward, backward] : [backward, forward];
    const bridge = yield* near.reach(far);
    if (bridge.size > 0) {
      const hops = [
        ...backwards(yield* near.retrace(bridge.keys())),
        bridge,
        ...(yield* far.retrace(arrivalsOf(bridge))),
      ];
      return near === forward ? hops : backwards(hops);
    }
    yield* near.grow();
  }
  return null;
}

/** All shortest paths at once, as the hops that they share; null when there is no route. It searches from both ends. */
export function* findShortestPaths(view: FilteredGraph, from: number, to: number): Job<Hop[] | null> {
  if (from === to) return [];
  return yield* VertexSet.lend(view.graph, (seenForward) =>
    VertexSet.lend(view.graph, (seenBackward) =>
      meet(new Side(view, from, seenForward), new Side(view, to, seenBackward)),
    ),
  );
}
