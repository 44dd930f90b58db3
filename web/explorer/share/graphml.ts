import type { FactDeclaration } from '../../../api/facts/schemas.ts';
import type { Scene } from '../scene/scene.ts';
import { viewOf } from '../scene/view.ts';
import { type Cell, type Column, edgeColumns, nodeColumns } from './tables.ts';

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
    .map(
      ({ name, type }) =>
        `  <key id="${toXmlText(name)}" for="${tag}" attr.name="${toXmlText(name)}" attr.type="${type}"/>`,
    );
}

function element<Row>(tag: string, columns: Column<Row>[], row: Row): string {
  let [attributes, data] = ['', ''];
  for (const { name, read } of columns) {
    const cell = read(row);
    if (STRUCTURAL.includes(name)) attributes += ` ${name}="${toXmlText(cell)}"`;
    else if (cell !== null && cell !== '') data += `<data key="${toXmlText(name)}">${toXmlText(cell)}</data>`;
  }
  return `    <${tag}${attributes}>${data}</${tag}>`;
}

export function toGraphml(scene: Scene, facts?: FactDeclaration[]): string {
  const { nodes, lines } = viewOf(scene);
  const [ofNodes, ofEdges] = [nodeColumns(facts), edgeColumns(scene)];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...keys('node', ofNodes),
    ...keys('edge', ofEdges),
    '  <graph id="scene" edgedefault="undirected">',
    ...[...nodes.values()].map((shown) => element('node', ofNodes, shown)),
    ...lines.map((line) => element('edge', ofEdges, line)),
    '  </graph>',
    '</graphml>\n',
  ].join('\n');
}
