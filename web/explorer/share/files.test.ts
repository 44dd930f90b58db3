import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { title, wholeScene } from '../../../tests/explorer/sample-scenes.ts';
import { readSceneFile } from '../saved/saved-scene.ts';
import { viewOf } from '../scene/view.ts';
import { toCsv } from './csv.ts';
import { toGraphml } from './graphml.ts';
import { NODE_COLUMNS } from './tables.ts';

const viewNamed = (...names: string[]) =>
  viewOf(wholeScene({ nodes: names.map((name, key) => title(key, { name })), edges: [] }));
const csvRows = (...names: string[]) =>
  parse(toCsv(NODE_COLUMNS, viewNamed(...names).nodes.values()), { bom: true, columns: true });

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
  expect(toGraphml(viewNamed('<b>A & B</b>\u0001'))).toContain(
    '<data key="label">&#60;b&#62;A &#38; B&#60;/b&#62;\uFFFD</data>',
  );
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
