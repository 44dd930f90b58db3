import type { Node } from '../../../api/nodes/schemas.ts';
import type { Paths } from '../../../api/paths/schemas.ts';
import { placeInColumns } from '../layout/columns.ts';
import type { Step } from '../rows/steps.ts';
import { EMPTY_SCENE, type Point, type Scene } from '../scene/scene.ts';
import { place, withEdges, withNodes } from '../scene/transitions.ts';
import { type Game, hereIn, isSolved, stepsOf, trailOf } from './game.ts';

const HOP = { x: 135, y: 125 };
/** The choices fan out to the right, and the goal's titles to the left. */
const CHOICES = { reach: 270, angle: 0.38 };
const CLUES = { reach: -150, angle: 0.95 };

/** A node that is already drawn stays where it is, and only gains the edge. */
const withStep = (scene: Scene, { node, edge }: Step, at: Point): Scene =>
  withEdges(withNodes(scene, [place(node, at)]), [edge]);

function withFan(scene: Scene, centre: Point, steps: Step[], { reach, angle }: typeof CHOICES): Scene {
  return steps.reduce((grown, step, at) => {
    const turn = (at - (steps.length - 1) / 2) * angle;
    return withStep(grown, step, {
      x: centre.x + reach * Math.cos(turn),
      y: centre.y + Math.abs(reach) * Math.sin(turn),
    });
  }, scene);
}

/** Each dead end trails off in a row of its own, away from the goal. */
function withDeadEnds(scene: Scene, game: Game): Scene {
  let rows = 0;
  let tip: string | undefined;
  return game.moves.reduce((grown, { from, title, person }) => {
    const origin = grown.nodes.get(from);
    if (!origin || grown.nodes.has(person.node.id)) return grown;
    const x = from === tip ? origin.x - HOP.x : origin.x;
    const y = (from === tip ? rows : ++rows) * HOP.y;
    tip = person.node.id;
    return withStep(withStep(grown, title, { x, y }), person, { x: x - HOP.x, y });
  }, scene);
}

function trailScene(game: Game, trail: Node[]): Scene {
  const placed = trail.map((node, hop) => place(node, { x: hop * HOP.x, y: node.type === 'title' ? -HOP.y : 0 }));
  const steps = [...game.moves.flatMap(({ title, person }) => [title, person]), ...(game.title ? [game.title] : [])];
  return withEdges(
    withNodes(EMPTY_SCENE, placed),
    steps.map(({ edge }) => edge),
  );
}

/** The way so far, some of the choices ahead, and across a gap the goal with its best-known titles. */
export function sceneInPlay(game: Game, choices: Step[], clues: Step[]): Scene {
  const trail = withDeadEnds(trailScene(game, trailOf(game)), game);
  const last = trailOf(game).length - 1;
  const here = { x: last * HOP.x, y: trail.nodes.get(hereIn(game).id)?.y ?? 0 };
  const goal = { x: here.x + CHOICES.reach + 2 * HOP.x - CLUES.reach, y: here.y };
  const ahead = withFan(withNodes(trail, [place(game.to, goal)]), here, choices, CHOICES);
  return withFan(ahead, goal, clues, CLUES);
}

/** For a phone: the last few steps, and the goal. */
export function briefScene(game: Game, length: number): Scene {
  const trail = trailOf(game).slice(-length);
  return withNodes(trailScene(game, trail), [place(game.to, { x: (trail.length + 1.5) * HOP.x, y: 0 })]);
}

/** The first `count` of the best routes, and under them what the player's own does not share with them. */
export function sceneAtEnd(game: Game, best: Paths, count = Infinity): Scene {
  const points = placeInColumns(best.paths.slice(0, count));
  const placed = best.nodes.flatMap((node) => {
    const point = points.get(node.id);
    return point ? place(node, point) : [];
  });
  const scene = withEdges(withNodes(EMPTY_SCENE, placed), best.edges);
  if (!isSolved(game)) return scene;

  const steps = stepsOf(game);
  const width = Math.max(...placed.map(({ x }) => x));
  const y = Math.max(...placed.map(({ y }) => y)) + HOP.y;
  const gap = Math.max(0.7 * HOP.x, width / steps.length);
  const x = (at: number): number => width / 2 + (at + 1 - steps.length / 2) * gap;
  return steps.reduce((grown, step, at) => withStep(grown, step, { x: x(at), y: y + (at % 2) * HOP.y }), scene);
}
