import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import type { Point } from '../scene/scene.ts';

export interface ForceProblem {
  /** A node without a position is given one. */
  nodes: { id: string; radius: number; position: Point | null; pinned: boolean }[];
  links: { source: string; target: string }[];
}

type Body = SimulationNodeDatum & { id: string; radius: number };

/** Linked nodes attract and all repel. The same problem always gives the same answer. */
export function relax({ nodes, links }: ForceProblem): Map<string, Point> {
  const bodies: Body[] = nodes.map(({ id, radius, position, pinned }) => ({
    id,
    radius,
    ...position,
    ...(pinned && { fx: position?.x, fy: position?.y }),
  }));
  const ticks = nodes.length > 600 ? 140 : 300;
  const springs = forceLink<Body, ForceProblem['links'][number]>(links).id(({ id }) => id);
  const simulation = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / ticks))
    .velocityDecay(0.3)
    .force('springs', springs.distance(80))
    .force('repulsion', forceManyBody().strength(-520).theta(1.1))
    .force('x', forceX().strength(0.035))
    .force('y', forceY().strength(0.05));
  // Solid nodes cannot slip past one another, so they become solid only once the graph has untangled.
  simulation.tick(ticks * 0.6);
  simulation
    .force(
      'solid',
      forceCollide<Body>(({ radius }) => radius + 16),
    )
    .tick(ticks * 0.4);
  return new Map(bodies.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}
