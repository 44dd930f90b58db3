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
import { type Link, radialTree } from './radial-tree.ts';

export interface ForceProblem {
  nodes: { id: string; radius: number; position: Point; pinned: boolean }[];
  links: Link[];
  /** Width over height of the space to fill. */
  aspect: number;
}

const GRAVITY = 0.037;

type Body = SimulationNodeDatum & { id: string; radius: number };

/** Linked nodes attract and all repel. The same problem always gives the same answer. */
export function relax({ nodes, links, aspect }: ForceProblem): Map<string, Point> {
  // Around pinned nodes, the user's own arrangement is the better start.
  const start = nodes.some(({ pinned }) => pinned)
    ? null
    : radialTree(
        nodes.map(({ id }) => id),
        links,
      );
  const bodies: Body[] = nodes.map(({ id, radius, position, pinned }) => ({
    id,
    radius,
    ...(start?.get(id) ?? position),
    ...(pinned && { fx: position.x, fy: position.y }),
  }));
  const ticks = nodes.length > 600 ? 140 : 300;
  const springs = forceLink<Body, Link>(links).id(({ id }) => id);
  const simulation = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / ticks))
    .velocityDecay(0.3)
    .force('springs', springs.distance(80))
    .force('repulsion', forceManyBody().strength(-520).theta(1.1))
    .force('x', forceX().strength(GRAVITY / aspect))
    .force('y', forceY().strength(GRAVITY * aspect));
  // Solid nodes cannot slip past one another, so they become solid only once the graph has untangled.
  simulation.tick(ticks * 0.6);
  simulation
    .force(
      'solid',
      forceCollide<Body>(({ radius }) => radius + 22),
    )
    .tick(ticks * 0.4);
  return new Map(bodies.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}
