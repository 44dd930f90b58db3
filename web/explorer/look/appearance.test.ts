import { expect, test } from 'vitest';
import { catalogueOf, fact, nm, person, title, tt, wholeScene } from '../../../tests/explorer/sample-scenes.ts';
import { viewOf } from '../scene/view.ts';
import { appearanceOf } from './appearance.ts';
import { colourChoices } from './colours.ts';
import { sizeChoices } from './sizes.ts';
import { BLANK, HUES, inkOn, RAMP } from './swatches.ts';

const meta = {
  rated: true,
  facts: [fact('wins', 'number'), fact('tags', 'list'), fact('poster', 'image'), fact('alive', 'boolean', 'person')],
};
const films = {
  nodes: [
    title(1, { year: 1959, rating: 8.5, genres: ['Crime', 'Drama'], facts: { wins: 11, tags: ['cult', 'long'] } }),
    title(2, { year: 1960, rating: 5.9, genres: ['Drama'], facts: { wins: 0, tags: ['long'] } }),
    title(3, { year: null }),
    person(1, { facts: { alive: false } }),
  ],
  edges: [],
};

function appearance(graph, look, more = {}) {
  const plain = wholeScene(graph);
  const scene = { ...plain, look: { ...plain.look, ...look }, ...more };
  return appearanceOf(scene, viewOf(scene), meta);
}
const legend = (...drawn: Parameters<typeof appearance>) =>
  Object.fromEntries(appearance(...drawn).groups.map(({ name, ids }) => [name, ids]));

test.each([
  ['genre', { Crime: [tt(1)], 'Drama, romance': [tt(2)], Other: [tt(3)] }],
  ['decade', { 'Before 1960': [tt(1)], '1960s': [tt(2)], 'No year': [tt(3)] }],
  ['rating', { '8.5 and up': [tt(1)], 'Under 6': [tt(2)], 'Not rated': [tt(3)] }],
  ['fact.title.wins', { 11: [tt(1)], 0: [tt(2)], None: [tt(3)] }],
  ['fact.title.tags', { long: [tt(1), tt(2)], 'Other or none': [tt(3)] }],
  ['fact.person.alive', { No: [nm(1)] }],
  ['fact.title.withdrawn', { Crime: [tt(1)], 'Drama, romance': [tt(2)], Other: [tt(3)] }],
])('colour by %s', (colour, groups) => expect(legend(films, { colour })).toEqual(groups));

test('many numbers fall into a few bands', () => {
  const nodes = Array.from({ length: 12 }, (_, key) => title(key, { facts: { wins: key ** 3 } }));
  const bands = ['0–1', '8–27', '64–125', '216–343', '512–729', '1000–1331'];
  expect(Object.keys(legend({ nodes, edges: [] }, { colour: 'fact.title.wins' }))).toEqual(bands);
});

test('ratings are offered only where there are some, and a fact only where it can be drawn', () => {
  const keys = (choices) => choices.map(({ key }) => key).join(' ');
  expect(keys(colourChoices(wholeScene(films), { rated: false, facts: [] }))).toBe('genre decade cluster');
  expect(keys(sizeChoices(meta))).toBe('auto fame links rating fact.title.wins');
  expect(keys(colourChoices(wholeScene(films), meta))).not.toContain('poster');
});

test('a plot is nothing to colour by, and two facts of one label are told apart', () => {
  const facts = [fact('plot', 'text'), fact('land', 'text'), fact('land', 'text', 'person')];
  const long = 'It goes on and on. '.repeat(5);
  const nodes = [
    title(1, { facts: { plot: long, land: long } }),
    title(2, { facts: { plot: long, land: 'Peru' } }),
    title(3, { facts: { plot: 'Short.', land: 'Peru' } }),
  ];
  const scene = wholeScene({ nodes, edges: [] });
  const choices = colourChoices(scene, { facts }).slice(3);
  expect(choices.map(({ label }) => label)).toEqual(['land (titles)', 'land (people)']);
  expect(choices[0].groupsOf(scene, viewOf(scene)).map(({ name }) => name)).toEqual(['Peru', 'Other or none']);
});

test.each(['rating', 'fact.title.wins'])(
  'size by %s puts the highest first, and the unknown with the least',
  (size) => {
    const { figures } = appearance(films, { size });
    expect([1, 2, 3].map((key) => figures.get(tt(key)).share)).toEqual([1, 0, 0]);
  },
);

// A director made nine titles: seven with one actor, and two with another.
const career = catalogueOf(
  [1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((key) => [
    [key, 1],
    [key, key <= 7 ? 2 : 3],
  ]),
);
const aboutDirector = { subject: { type: 'node', id: nm(1) } };

test('a regular stands out by their links here', () => {
  const { figures } = appearance(career, {}, aboutDirector);
  expect(figures.get(nm(2)).width).toBeGreaterThan(1.75 * figures.get(nm(3)).width);
});

test('clusters form around the regulars, and leave out the person that everything is linked to', () => {
  expect(legend(career, { colour: 'cluster' }, aboutDirector)).toEqual({
    'Around Person 2': [...[1, 2, 3, 4, 5, 6, 7].map(tt), nm(2)],
    'Around Person 3': [tt(8), tt(9), nm(3)],
  });
  expect(legend({ nodes: [], edges: [] }, { colour: 'cluster' })).toEqual({});
});

test('where only people are drawn, each takes the colour of most of their titles', () => {
  const dated = career.nodes.map((node) => ({ ...node, year: node.id < tt(8) ? 1975 : 1985 }));
  expect(legend({ ...career, nodes: dated }, { colour: 'decade' }, { peopleOnly: true })).toEqual({
    '1970s': [nm(1), nm(2)],
    '1980s': [nm(3)],
  });
});

function luminance(hex: string) {
  const [red, green, blue] = hex
    .match(/\w\w/g)
    .map((pair) => ((Number.parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test('a tile’s text can be read on every colour, and the ramp’s order needs no hue', () => {
  for (const fill of [...Object.values(HUES), ...RAMP, BLANK]) {
    const [dark, light] = [fill, inkOn(fill)].map(luminance).sort((a, b) => a - b);
    expect((light + 0.05) / (dark + 0.05), fill).toBeGreaterThan(4.5);
  }
  expect(RAMP.toSorted((a, b) => luminance(a) - luminance(b))).toEqual(RAMP);
});
