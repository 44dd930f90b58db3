import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import { byEnds, type Point } from '../scene/scene.ts';
import { type Link, radialTree } from './radial-tree.ts';

type Spring = Link & { weight: number };

export interface ForceProblem {
  /** A node with a `when`, from -1 to 1, is drawn to that point of the longer axis. */
  nodes: { id: string; position: Point; pinned: boolean; when?: number }[];
  links: Spring[];
  /** The person whose career it is. Their links hold loosely, so that the regulars' links give the scene its shape. */
  hub?: string;
  /** Width over height of the space to fill. */
  aspect: number;
}

const GRAVITY = 0.055;
/** A node with its label. */
const BODY_RADIUS = 60;

type Body = SimulationNodeDatum & { id: string; when?: number };

/** Linked nodes attract and all repel. The same problem always gives the same answer. */
export function relax({ nodes, links, hub, aspect }: ForceProblem): Map<string, Point> {
  const axis = aspect >= 1 ? 'x' : 'y';
  const dated = nodes.filter(({ when }) => when !== undefined);
  const reach = 1.45 * BODY_RADIUS * Math.sqrt(dated.length * Math.max(aspect, 1 / aspect));
  // Around pinned nodes, the user's own arrangement is the better start.
  const ids = nodes.map(({ id }) => id);
  const start = nodes.some(({ pinned }) => pinned) ? null : radialTree(ids, links);
  const bodies: Body[] = nodes.map(({ id, position, pinned, when }) => ({
    id,
    when,
    ...(start?.get(id) ?? position),
    ...(when !== undefined && { [axis]: when * reach }),
    ...(pinned && { fx: position.x, fy: position.y }),
  }));

  const linksOf = byEnds(links, ({ source, target }) => [source, target]);
  const strengths = links.map(({ source, target, weight }) => {
    const fewest = Math.min(...[source, target].map((id) => linksOf.get(id)?.length ?? 1));
    return Math.min(1, Math.sqrt(weight) / fewest) * (source === hub || target === hub ? 0.12 : 1);
  });
  const springs = forceLink<Body, Link>(links)
    .id(({ id }) => id)
    .strength((_, index) => strengths[index] ?? 1);
  const pull = (along: 'x' | 'y', gravity: number): ReturnType<typeof forceX<Body> | typeof forceY<Body>> =>
    (along === 'x' ? forceX : forceY)<Body>(({ when = 0 }) => (along === axis ? when * reach : 0)).strength(
      ({ when }) => (along === axis && when !== undefined ? 0.3 : gravity),
    );

  const ticks = nodes.length > 600 ? 140 : 300;
  const simulation = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.005 ** (1 / ticks))
    .velocityDecay(0.3)
    .force('springs', springs.distance(110))
    .force('repulsion', forceManyBody().strength(-560).theta(1.1))
    .force('x', pull('x', GRAVITY / aspect))
    .force('y', pull('y', GRAVITY * aspect));
  // Solid nodes cannot slip past one another, so they become solid only once the graph has untangled.
  simulation.tick(ticks * 0.5);
  simulation.force('solid', forceCollide(BODY_RADIUS)).tick(ticks * 0.5);
  return new Map(bodies.map(({ id, x = 0, y = 0 }) => [id, { x, y }]));
}
