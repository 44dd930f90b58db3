import { zipSync } from 'fflate';

/** A ZIP archive of `{ name: content }`. */
export const zipOf = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))),
  );

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value, address) {
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  return `<c r="${address}" t="${typeof value === 'boolean' ? 'b' : 'n'}"><v>${Number(value)}</v></c>`;
}

const rowXml = (cells, at) =>
  `<row r="${at + 1}">${cells.map((value, column) => cellXml(value, String.fromCharCode(65 + column) + (at + 1))).join('')}</row>`;

/** An .xlsx file of `{ sheet: rows }`. */
export function workbookOf(sheets) {
  const names = Object.keys(sheets);
  const each = (write) => names.map(write).join('');
  const sheetXml = (name) => `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`;
  return zipOf({
    '[Content_Types].xml': '<Types/>',
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((name, at) => `<sheet name="${name}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="f" Type="${OFFICE}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="s${at}" Type="${OFFICE}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(names.map((name, at) => [`xl/worksheets/${at}.xml`, sheetXml(name)])),
  });
}
