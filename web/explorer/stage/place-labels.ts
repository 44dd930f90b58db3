import { type Box, BoxGrid, boxAround, type Size } from '../layout/box-grid.ts';
import type { Point } from '../scene/scene.ts';

/** A node that would like a label. All measures are in screen pixels. */
export interface Claim {
  centre: Point;
  node: Size;
  label: Size;
  /** The direction in which the node has the fewest edges. */
  outward: Point;
}

export type Side = 'below' | 'above' | 'right' | 'left';

export interface Spot {
  box: Box;
  side: Side;
}

const GAP = 6;
/** Only this many of the first claims try every spot, since a crowd has thousands that find none. */
const CHOOSY = 80;

function spotOn(side: Side, { centre: { x, y }, node, label }: Claim): Spot {
  const across = (node.width + label.width) / 2 + GAP + 2;
  const down = (node.height + label.height) / 2 + GAP;
  const middle = {
    x: x + (side === 'right' ? across : side === 'left' ? -across : 0),
    y: y + (side === 'below' ? down : side === 'above' ? -down : 0),
  };
  return { side, box: boxAround(middle, label.width, label.height) };
}

/** A wide label above or below its node may also start or end at the node's edge, where the middle is taken. */
function offCentre({ box, side }: Spot, { node, label }: Claim): Spot[] {
  const slack = (label.width - node.width) / 2;
  if (side === 'left' || side === 'right' || slack <= 0) return [];
  return [slack, -slack].map((shift) => ({ side, box: { ...box, left: box.left + shift, right: box.right + shift } }));
}

function sidesFor({ x, y }: Point): Side[] {
  const vertical: Side[] = y < 0 ? ['above', 'below'] : ['below', 'above'];
  const horizontal: Side[] = x < 0 ? ['left', 'right'] : ['right', 'left'];
  const [best, other] = Math.abs(x) > 1.6 * Math.abs(y) ? [horizontal, vertical] : [vertical, horizontal];
  return [...best.slice(0, 1), ...other, ...best.slice(1)];
}

const padded = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - 2 * by,
  top: top - by,
  right: right + 2 * by,
  bottom: bottom + by,
});

export interface Rules {
  /** The clear space around each label. */
  spacing: number;
  /** How many of the first claims may cover a node, rather than go without. */
  insisting: number;
  /** A node inside it gets no label that its edge would cut. */
  screen: Box;
  /** A part of the screen that something else is painted on. */
  reserved?: Box;
}

const holds = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom;

/** A label above or below its node may slide sideways to stay on screen. */
function slidInto(screen: Box, { box, side }: Spot): Spot {
  if (side === 'left' || side === 'right') return { box, side };
  const shift = Math.max(0, screen.left - box.left) + Math.min(0, screen.right - box.right);
  return { side, box: { ...box, left: box.left + shift, right: box.right + shift } };
}

/** Gives each claim, in order, the first spot beside its node that is clear of every label and node, if there is one. */
export function placeLabels(claims: Claim[], { spacing, insisting, screen, reserved }: Rules): (Spot | undefined)[] {
  const [bodies, labels] = [new BoxGrid(), new BoxGrid()];
  for (const { centre, node } of claims) bodies.add(boxAround(centre, node.width, node.height));
  if (reserved) labels.add(reserved);
  return claims.map((claim, rank) => {
    let spots = sidesFor(claim.outward).map((side) => spotOn(side, claim));
    if (rank < CHOOSY) spots.push(...spots.flatMap((spot) => offCentre(spot, claim)));
    if (holds(screen, boxAround(claim.centre, 0, 0))) {
      spots = spots.map((spot) => slidInto(screen, spot)).filter(({ box }) => holds(screen, padded(box, -0.1)));
    }
    const clear = spots.filter(({ box }) => labels.isFree(box));
    const spot = clear.find(({ box }) => bodies.isFree(box)) ?? (rank < insisting ? clear[0] : undefined);
    if (spot) labels.add(padded(spot.box, spacing));
    return spot;
  });
}
