import type { Node, Title } from '../../../api/nodes/schemas.ts';
import { formatNumber } from '../nodes/describe.ts';
import { byEnds } from '../scene/scene.ts';
import { BLANK, HUES, rampStep } from './swatches.ts';

/** The nodes that share a colour, and what the legend calls them. */
export interface Group {
  name: string;
  colour: string;
  ids: string[];
}

export interface Class<Item = Node> extends Omit<Group, 'ids'> {
  holds: (node: Item) => boolean;
}

/** Each node joins the first class that holds it, or else the group called `rest`. Empty groups are left out. */
export function classify<Item extends Node>(nodes: Item[], classes: Class<Item>[], rest: string): Group[] {
  const all = [...classes, { name: rest, colour: BLANK, holds: () => true }];
  const groups = all.map(({ name, colour }): Group => ({ name, colour, ids: [] }));
  for (const node of nodes) groups[all.findIndex(({ holds }) => holds(node))]?.ids.push(node.id);
  return groups.filter(({ ids }) => ids.length > 0);
}

const family = (name: string, colour: string, ...genres: string[]): Class<Title> => ({
  name,
  colour,
  holds: (title) => title.genres.some((genre) => genres.includes(genre)),
});

/**
 * IMDb has 28 genres, and gives a title up to three in alphabetical order. A title takes the most telling: nearly
 * everything is also a drama. The colours are fixed, so that two scenes can be compared.
 */
export const GENRE_FAMILIES = [
  family('Animation', HUES.pink, 'Animation'),
  family('Sci-fi, fantasy', HUES.sky, 'Sci-Fi', 'Fantasy'),
  family('Crime', HUES.vermilion, 'Crime', 'Film-Noir'),
  family('Comedy', HUES.yellow, 'Comedy'),
  family('History, war', HUES.green, 'Biography', 'History', 'War', 'Documentary'),
  family('Action, adventure', HUES.orange, 'Action', 'Adventure', 'Western'),
  family('Thriller, horror', HUES.plum, 'Thriller', 'Horror', 'Mystery'),
  family('Drama, romance', HUES.blue, 'Drama', 'Romance'),
];

export const genreColour = (title: Title): string => GENRE_FAMILIES.find(({ holds }) => holds(title))?.colour ?? BLANK;

/** Classes along the ramp. Each is named, and holds the values below its bound. */
const bands = <Item>(read: (node: Item) => number | null, bounds: [string, number][]): Class<Item>[] =>
  bounds.map(([name, bound], step) => ({
    name,
    colour: rampStep(step, bounds.length),
    holds: (node) => (read(node) ?? Number.NaN) < bound,
  }));

export const DECADES = bands<Title>(
  ({ year }) => year,
  [
    ['Before 1960', 1960],
    ...[1960, 1970, 1980, 1990, 2000, 2010].map((decade): [string, number] => [`${decade}s`, decade + 10]),
    ['Since 2020', Infinity],
  ],
);

export const RATINGS = bands<Title>(
  ({ rating }) => rating,
  [
    ['Under 6', 6],
    ['6–6.9', 7],
    ['7–7.4', 7.5],
    ['7.5–7.9', 8],
    ['8–8.4', 8.5],
    ['8.5 and up', Infinity],
  ],
);

const MAX_BANDS = 6;

/** A legend has no room for every digit of a mean or a share. */
const inBrief = (number: number): string => formatNumber(number, Number.isInteger(number) ? undefined : 4);

/** Bands that share out the distinct values evenly, so that one giant does not leave all the rest in one colour. */
export function bandsOver(nodes: Node[], read: (node: Node) => number | null): Class[] {
  const values = [...new Set(nodes.flatMap((node) => read(node) ?? []))].sort((a, b) => a - b);
  const count = Math.min(MAX_BANDS, values.length);
  const start = (band: number): number => Math.floor((band * values.length) / count);
  const bounds = Array.from({ length: count }, (_, band): [string, number] => {
    const ends = [values[start(band)] ?? 0, values[start(band + 1) - 1] ?? 0];
    return [[...new Set(ends)].map(inBrief).join('–'), values[start(band + 1)] ?? Infinity];
  });
  return bands(read, bounds);
}

/** A hue for each of the commonest values. A node with several takes the commonest. */
export function commonest(nodes: Node[], read: (node: Node) => string[]): Class[] {
  const ranked = [...byEnds(nodes, read)].sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || a.localeCompare(b));
  return Object.values(HUES).flatMap((colour, rank) => {
    const [name] = ranked[rank] ?? [];
    return name === undefined ? [] : { name, colour, holds: (node: Node) => read(node).includes(name) };
  });
}
