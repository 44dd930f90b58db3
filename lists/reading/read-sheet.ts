import { setImmediate } from 'node:timers/promises';
import { readTable } from '../../tables/read-table.ts';
import type { Row, TableFile } from '../../tables/table.ts';
import { unguardFormula } from '../formula-guard.ts';
import { AmbiguityError, ListError, quote } from '../list-error.ts';
import type { Choice, ImportOptions, Layout, ListRow, RowTitle, Unread } from '../schemas.ts';
import { spareMemory } from '../spare-memory.ts';
import { badCell, type Cell, saysSeen } from './cell.ts';
import { Columns, headerScore } from './columns.ts';
import { Dates } from './dates.ts';
import { LAYOUTS, recogniseLayout, seenByFile } from './layouts.ts';
import { fillRatings } from './ratings.ts';
import { guessTitle, isOtherMedium, isPartOfSeries, readTitle, splitYear } from './row-title.ts';
import { Waiting } from './waiting.ts';
import { WrittenChoices } from './written-choices.ts';

export const MAX_FILE_BYTES = 50_000_000;
const MAX_ROWS = 1_000_000;

/** A workbook's XML is several times the size of the same rows as CSV. */
const MAX_UNPACKED_BYTES = 4 * MAX_FILE_BYTES;

export function checkLength(rows: number): void {
  if (rows > MAX_ROWS) throw new ListError('The file has over a million rows, the limit for a list.');
}

export interface ListContents extends Unread {
  layout: Layout;
  rows: ListRow[];
  choices: Choice[];
}

/** The row of sums under a sheet. */
const TOTAL = /^((grand )?totals?|average):?$/i;

const isTitle = ({ id, name, year }: RowTitle, layout: Layout): boolean =>
  id !== null || (name !== null && !(layout === 'sheet' && year === null && TOTAL.test(name)));

/** What a row says of its viewing, before its cells are read. */
function viewingCells(
  row: Row,
  columns: Columns,
  layout: Layout,
): { rating?: Cell; date?: Cell; says?: boolean; isDated: boolean } {
  const own = LAYOUTS[layout].ratingOf?.(row, columns);
  const [rating] = own ? [{ line: row.line, heading: 'Rating', text: own }] : columns.cells(row, 'rating');
  const [seen] = columns.cells(row, 'seen');
  const answer = seen && saysSeen(seen.text);
  // Under "Watched", some people write yes and others the day.
  if (seen && answer === undefined && !/\d\d/.test(seen.text)) throw badCell(seen, 'yes, no or a date');
  const seenOn = seen && answer === undefined ? seen : columns.cells(row, 'date')[0];
  const bySeen = columns.has('seen') ? (answer ?? Boolean(seen ?? rating)) : undefined;
  return {
    rating: isPartOfSeries(row, columns) ? undefined : rating,
    date: seenOn ?? columns.cells(row, 'added')[0],
    says: bySeen ?? saysSeen(columns.cells(row, 'status')[0]?.text ?? ''),
    isDated: seenOn !== undefined,
  };
}

/** A cell past the last heading is a note of the writer's, unless it is the end of a rating such as 7,5. */
function hasExtraCells({ line, cells }: Row, columns: Columns): boolean {
  const extra = cells[columns.headings.length];
  if (extra && /^\d\d?$/.test(extra) && columns.isLast('rating')) {
    throw new ListError(
      `Line ${line} has more cells than the header. Put quotation marks around a rating with a comma.`,
    );
  }
  return extra !== undefined;
}

function checkProfiles(profiles: Set<string>, chosen: string | undefined): void {
  if (chosen === undefined ? profiles.size < 2 : chosen === 'all' || profiles.has(chosen)) return;
  const names = [...profiles].slice(0, 10).map(quote).join(', ');
  const doubt =
    profiles.size > 0 ? `The file holds what these profiles watched: ${names}.` : 'The file has no profiles.';
  throw new AmbiguityError(doubt, 'profile');
}

/** Reads one table as a list's rows, of which there may be none. */
export async function readSheet(file: TableFile, options: ImportOptions): Promise<ListContents> {
  const { entry, sheet, encoding, profile } = options;
  const table = await readTable(file, { entry, sheet, encoding, header: headerScore, maxBytes: MAX_UNPACKED_BYTES });
  const layout = recogniseLayout(table.headings, entry ?? file.name);
  const rules = LAYOUTS[layout];
  const seenByFlag = options.seen && options.seen === 'yes';
  const allSeen = seenByFlag ?? seenByFile(layout, [entry ?? '', file.name, options.name ?? '']);
  const [ratings, dates, choices] = [new Waiting(), new Dates(options.dateOrder), new WrittenChoices()];
  const profiles = new Set<string>();
  const [rows, untitled, leftOut, overlong]: [ListRow[], number[], number[], number[]] = [[], [], [], []];
  let columns = new Columns(table.headings, rules.headings);

  function isOtherProfile(row: Row): boolean {
    const name = columns.cells(row, 'profile')[0]?.text;
    if (name) profiles.add(name);
    return profile !== undefined && profile !== 'all' && name !== profile;
  }

  function add(row: Row): unknown {
    const { line } = row;
    if (isOtherProfile(row) || rules.leavesOut?.(row, columns)) return leftOut.push(line);
    const written = table.hasHeader ? readTitle(row, columns, rules) : guessTitle(row);
    if (!isTitle(written, layout)) return untitled.push(line);
    if (layout !== 'moviesgraph' && isOtherMedium(row, columns, written)) return leftOut.push(line);
    if (table.hasHeader && hasExtraCells(row, columns)) overlong.push(line);

    const { id, name, year, kind } =
      layout === 'moviesgraph'
        ? { ...written, name: written.name && unguardFormula(written.name) }
        : splitYear(written);
    const { rating, date, says, isDated } = viewingCells(row, columns, layout);
    const seen = seenByFlag ?? says ?? allSeen ?? (isDated || rating !== undefined);
    const read: ListRow = { line, id, name, year, kind, rating: null, date: null, seen };
    if (rating) ratings.add(read, rating);
    if (date) dates.add(read, date);
    for (const cell of columns.cells(row, 'choice')) choices.add({ id, name, year, kind }, cell);
    return rows.push(read);
  }

  let count = 0;
  for await (const batch of table.rows) {
    count += batch.length;
    spareMemory(count);
    checkLength(count);
    // A JSON file's headings grow as its rows bring new fields.
    if (table.headings.length > columns.headings.length) columns = new Columns(table.headings, rules.headings);
    for (const row of batch) add(row);
    await setImmediate();
  }
  checkProfiles(profiles, profile);
  fillRatings(ratings, options.scale ?? rules.scale);
  dates.finish();
  return {
    layout,
    rows,
    choices: choices.all,
    skippedLines: [...table.skipped, ...untitled].sort((a, b) => a - b),
    leftOutLines: leftOut,
    overlongLines: overlong,
    unreadColumns: layout === 'sheet' ? columns.unread : [],
    unreadEntries: [],
  };
}
