import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { catalogueOf, fact, person, title, wholeScene } from '../../../tests/explorer/sample-scenes.ts';
import { readSceneFile } from '../saved/saved-scene.ts';
import { viewOf } from '../scene/view.ts';
import { toCsv } from './csv.ts';
import { toGraphml } from './graphml.ts';
import { nodeColumns } from './tables.ts';

const sceneNamed = (...names: string[]) =>
  wholeScene({ nodes: names.map((name, key) => title(key, { name })), edges: [] });
const csvRows = (...names: string[]) =>
  parse(toCsv(nodeColumns(), viewOf(sceneNamed(...names)).nodes.values()), { bom: true, columns: true });

test('names come through CSV character for character', () => {
  const names = ['"Quoted", he said', 'null', '<b>Bold</b>', 'Two\nlines', '川の旅', 'Back\\'];
  expect(csvRows(...names).map(({ label }) => label)).toEqual(names);
});

test('a name that looks like a formula stays text in a spreadsheet, and a negative number stays a number', () => {
  expect(csvRows('=1+1', '+1', '-30-', '@home').map(({ label, y }) => [label, y])).toEqual([
    ["'=1+1", '-50'],
    ["'+1", '-50'],
    ["'-30-", '-50'],
    ["'@home", '-50'],
  ]);
});

test('GraphML holds names as text, without characters that XML forbids', () => {
  expect(toGraphml(sceneNamed('<b>A & B</b>\u0001'))).toContain(
    '<data key="label">&#60;b&#62;A &#38; B&#60;/b&#62;\uFFFD</data>',
  );
});

test('facts are exported in columns of their own, whatever they are called', () => {
  const declared = [
    fact('year', 'number'),
    fact('tags', 'list'),
    fact('year', 'text', 'person'),
    fact('won', 'boolean'),
  ];
  const nodes = [title(1, { facts: { year: 3, tags: ['=a', 'b'], won: false } }), person(1, { facts: { year: 'Ox' } })];
  const scene = wholeScene({ nodes, edges: [] });
  expect(parse(toCsv(nodeColumns(declared), viewOf(scene).nodes.values()), { bom: true, columns: true })).toMatchObject(
    [
      { year: '1961', 'fact.year': '3', 'fact.tags': "'=a; b", 'fact.won': 'false' },
      { year: '', 'fact.year': 'Ox', 'fact.tags': '', 'fact.won': '' },
    ],
  );
  expect(toGraphml(scene, declared).match(/<key id="fact.*/g)).toEqual([
    '<key id="fact.year" for="node" attr.name="fact.year" attr.type="string"/>',
    '<key id="fact.tags" for="node" attr.name="fact.tags" attr.type="string"/>',
    '<key id="fact.won" for="node" attr.name="fact.won" attr.type="boolean"/>',
  ]);
});

test('where only people are drawn, an edge is weighed by the titles that they share', () => {
  const scene = {
    ...wholeScene(
      catalogueOf([
        [1, 1],
        [1, 2],
        [2, 1],
        [2, 2],
      ]),
    ),
    peopleOnly: true,
  };
  expect(toGraphml(scene).match(/<edge .*/g)).toEqual([
    '<edge source="nm0000001" target="nm0000002"><data key="weight">2</data><data key="titles">Title 1; Title 2</data></edge>',
  ]);
});

describe('a scene file', () => {
  const VERSION_1 = {
    format: 'moviesgraph-scene',
    version: 1,
    subject: { type: 'node', id: 'tt0000001' },
    filters: { kinds: [], roles: ['director'], genres: [], yearFrom: 1990, yearTo: null, minRating: null },
    yearWidth: null,
    nodes: [
      { id: 'tt0000001', name: 'Été', x: 0, y: 0, pinned: true },
      { id: 'nm0000001', x: 10, y: -20, parent: 0, dismissed: true },
    ],
  };
  const text = JSON.stringify(VERSION_1, null, 2);
  const changed = (part: object) => JSON.stringify({ ...VERSION_1, ...part });
  const open = (content: string) => readSceneFile(new Blob([content]));

  test('of version 1 opens, also with a byte-order mark and CRLF', async () => {
    expect(await open(text)).toEqual(VERSION_1);
    expect(await open(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(VERSION_1);
  });

  test.each([
    ['is empty', '', /file is damaged/],
    ['is cut short', text.slice(0, -20), /file is damaged/],
    ['is other JSON', '{"name":"x"}', /not a MoviesGraph scene/],
    ['is deeply nested', '['.repeat(100_000), /file is damaged/],
    ['has a bad id', changed({ nodes: [{ id: '../x', x: 0, y: 0 }] }), /file is damaged/],
    ['is of a later version', changed({ version: 2, nodes: {} }), /version 2\. Update/],
    ['has too many nodes', changed({ nodes: Array(5001).fill(VERSION_1.nodes[0]) }), /up to 5,000 nodes/],
    ['has too many bytes', text + ' '.repeat(5_000_000), /too large/],
  ])('that %s is refused with a reason', (_, content, message) => expect(open(content)).rejects.toThrow(message));
});
