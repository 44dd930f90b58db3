import type { View } from '../scene/view.ts';
import { type Cell, type Column, EDGE_COLUMNS, NODE_COLUMNS } from './tables.ts';

/** These are attributes of the element itself, not data. */
const STRUCTURAL = ['id', 'source', 'target'];

const NOT_IN_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const toXmlText = (cell: Cell): string =>
  String(cell)
    .replace(NOT_IN_XML, '\uFFFD')
    .replace(/[&<>"\r]/g, (character) => `&#${character.charCodeAt(0)};`);

function keys<Row>(tag: string, columns: Column<Row>[]): string[] {
  return columns
    .filter(({ name }) => !STRUCTURAL.includes(name))
    .map(({ name, type }) => `  <key id="${name}" for="${tag}" attr.name="${name}" attr.type="${type}"/>`);
}

function element<Row>(tag: string, columns: Column<Row>[], row: Row): string {
  let [attributes, data] = ['', ''];
  for (const { name, read } of columns) {
    const cell = read(row);
    if (STRUCTURAL.includes(name)) attributes += ` ${name}="${toXmlText(cell)}"`;
    else if (cell !== null && cell !== '') data += `<data key="${name}">${toXmlText(cell)}</data>`;
  }
  return `    <${tag}${attributes}>${data}</${tag}>`;
}

export const toGraphml = ({ nodes, edges }: View): string =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...keys('node', NODE_COLUMNS),
    ...keys('edge', EDGE_COLUMNS),
    '  <graph id="scene" edgedefault="undirected">',
    ...[...nodes.values()].map((shown) => element('node', NODE_COLUMNS, shown)),
    ...edges.map((edge) => element('edge', EDGE_COLUMNS, edge)),
    '  </graph>',
    '</graphml>\n',
  ].join('\n');
