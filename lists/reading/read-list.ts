import { unguardFormula } from '../formula-guard.ts';
import { ListError } from '../list-error.ts';
import type { ImportOptions, Layout, ListRow } from '../schemas.ts';
import { badCell, type Cell, oncePerText, parseYear, parseYesOrNo } from './cell.ts';
import type { Field } from './columns.ts';
import { dateReader } from './dates.ts';
import { LAYOUTS, recogniseLayout, seenByFile } from './layouts.ts';
import { ratingReader } from './ratings.ts';
import { Sheet } from './sheet.ts';
import { readTable, type TableRow } from './table.ts';
import { decodeText } from './text.ts';
import { parseTitleId, splitYear, tidyName } from './title-cells.ts';

export interface ListFile {
  name: string;
  bytes: Uint8Array;
}

export interface ListContents {
  layout: Layout;
  rows: ListRow[];
  /** Lines that hold something, but name no title. */
  skippedLines: number[];
  /** A plain sheet's columns that mean nothing here, in case one was meant to. */
  unreadColumns: string[];
}

type RowTitle = Pick<ListRow, 'id' | 'name' | 'year'>;

/** The row of sums under a sheet. */
const TOTAL = /^((grand )?totals?|average):?$/i;

function readTitle(sheet: Sheet, row: TableRow, layout: Layout): RowTitle {
  const idCells = sheet.cells(row, 'id');
  const id = idCells.map(parseTitleId).find(Boolean) ?? null;
  if (!id && idCells[0] && !sheet.has('name')) throw badCell(idCells[0], 'an IMDb id such as tt0133093');

  const name = tidyName(sheet.cells(row, 'name')[0]?.text ?? '') || null;
  const [yearCell] = id || name ? sheet.cells(row, 'year') : [];
  const year = yearCell ? parseYear(yearCell) : null;
  if (name && layout === 'moviesgraph') return { id, name: unguardFormula(name), year };
  return name && !year ? { id, ...splitYear(name) } : { id, name, year };
}

/** The rows that name a title, each beside the start of its entry, and the lines that name none. */
function readTitles(
  sheet: Sheet,
  all: TableRow[],
  layout: Layout,
): { named: TableRow[] } & Pick<ListContents, 'rows' | 'skippedLines'> {
  const named: TableRow[] = [];
  const rows: ListRow[] = [];
  const skippedLines: number[] = [];
  for (const row of all) {
    const { id, name, year } = readTitle(sheet, row, layout);
    const isTotal = layout === 'sheet' && !id && !year && TOTAL.test(name ?? '');
    if (isTotal || !(id ?? name)) skippedLines.push(row.line);
    else {
      named.push(row);
      rows.push({ line: row.line, id, name, year, rating: null, date: null, seen: false });
    }
  }
  return { named, rows, skippedLines };
}

/** Turns a file into a list's rows, or says why it cannot. It needs no catalogue. */
export function readList(file: ListFile, options: ImportOptions = {}): ListContents {
  const table = readTable(decodeText(file.bytes, options.encoding));
  const sheet = new Sheet(table);
  const layout = recogniseLayout(sheet.keys);
  const { named, rows, skippedLines } = readTitles(sheet, table.rows, layout);
  if (rows.length === 0) throw new ListError('The file has a header, but no row under it names a title.');

  const column = (field: Field): Cell[] => sheet.distinctCells(named, field);
  const readRating = oncePerText(ratingReader(column('rating'), options.scale ?? LAYOUTS[layout].scale));
  const readDate = oncePerText(dateReader([...column('date'), ...column('added')], options.dateOrder));
  const seenByFlag = options.seen && options.seen === 'yes';
  const allSeen = seenByFlag ?? seenByFile(layout, [file.name, options.name ?? '']);

  // Filled in place, since a second object for each of a million rows would cost more than the reading does.
  named.forEach((row, index) => {
    const [rating] = sheet.cells(row, 'rating');
    const [seenOn] = sheet.cells(row, 'date');
    const [seen] = sheet.cells(row, 'seen');
    const date = seenOn ?? sheet.cells(row, 'added')[0];
    const seenByColumn = sheet.has('seen') ? (seen ? parseYesOrNo(seen) : Boolean(rating)) : undefined;
    const entry = rows[index] as ListRow;
    entry.rating = rating ? readRating(rating) : null;
    entry.date = date ? readDate(date) : null;
    entry.seen = seenByFlag ?? seenByColumn ?? allSeen ?? Boolean(rating ?? seenOn);
  });
  return { layout, rows, skippedLines, unreadColumns: layout === 'sheet' ? sheet.unreadHeadings : [] };
}
