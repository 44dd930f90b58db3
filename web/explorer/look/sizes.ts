import type { Meta } from '../../../api/meta/schemas.ts';
import type { Node } from '../../../api/nodes/schemas.ts';
import { fameOf, MAX_NODE_SIZE, shapeOf } from '../nodes/shape.ts';
import type { Shown } from '../scene/view.ts';
import { factChoices, type LookChoice, numberOf } from './look-choice.ts';

/** Gives each of some nodes, all titles or all people, a share from 0 to 1. */
type Scale = (peers: Shown[]) => (shown: Shown) => number;

export interface SizeChoice extends LookChoice, Record<Node['type'], Scale> {
  /** What a large node means. */
  hint: string;
}

/**
 * From the least value to the greatest. Where they are less than `leastSpan` apart, they use only the middle of the
 * scale, so that a trifle looks like one.
 */
const spread =
  (read: (shown: Shown) => number | null, leastSpan: number): Scale =>
  (peers) => {
    const values = peers.flatMap((shown) => read(shown) ?? []);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const span = Math.max(leastSpan, most - least);
    const low = (least + most - span) / 2;
    return (shown) => ((read(shown) ?? low) - low) / span;
  };

const byFame = spread(({ node }) => fameOf(node), 0.4);
/** One link is always the least, so that anyone with two shows as a regular. */
const byLinks: Scale = (peers) => {
  const span = Math.max(5, ...peers.map(({ edges }) => edges.length - 1));
  return ({ edges }) => (edges.length - 1) / span;
};
const byRating = spread(({ node }) => (node.type === 'title' ? node.rating : null), 1.5);

/** The first is the default. Where a choice says nothing of titles or of people, they keep their default sizes. */
export function sizeChoices(meta?: Meta): [SizeChoice, ...SizeChoice[]] {
  const usual = { title: byFame, person: byLinks };
  const rating = { key: 'rating', label: 'Rating', hint: 'Larger titles are better rated', ...usual, title: byRating };
  return [
    {
      key: 'auto',
      label: 'Fame and links',
      hint: 'Larger titles are better known; larger people have more titles here',
      ...usual,
    },
    {
      key: 'fame',
      label: 'Fame',
      hint: 'Larger titles have more votes and people; larger people have more titles',
      title: byFame,
      person: byFame,
    },
    {
      key: 'links',
      label: 'Links',
      hint: 'Larger nodes have more links in this scene',
      title: byLinks,
      person: byLinks,
    },
    ...(meta?.rated ? [rating] : []),
    ...factChoices(
      meta,
      ({ type }) => type === 'number',
      (fact) => ({
        hint: `Larger nodes have a higher value of “${fact.label}”`,
        ...usual,
        [fact.node]: spread(({ node }) => numberOf(node, fact), 0),
      }),
    ),
  ];
}

/** A title must hold its year and rating; a person, only their initials. */
const LEAST_SIZE = { title: 54, person: 34 };

export function dimensionsOf(node: Node, share: number): { width: number; height: number } {
  const size = Math.round(LEAST_SIZE[node.type] + (MAX_NODE_SIZE - LEAST_SIZE[node.type]) * share);
  const short = Math.round(size * 0.76);
  const shape = shapeOf(node);
  return { width: shape === 'film' ? short : size, height: shape === 'series' ? short : size };
}
