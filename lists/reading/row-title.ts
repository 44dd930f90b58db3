import { formatId } from '../../core/ids.ts';
import { familyOf, readKind } from '../../matching/kinds.ts';
import { readingsOf, tidyName } from '../../matching/readings.ts';
import { readDate } from '../../tables/dates.ts';
import { allowsBareId, readIds } from '../../tables/ids.ts';
import type { Row } from '../../tables/table.ts';
import { ListError } from '../list-error.ts';
import type { RowTitle } from '../schemas.ts';
import { badCell, type Cell, describeCell, parseYear, YEAR } from './cell.ts';
import type { Columns } from './columns.ts';
import type { LayoutRules } from './layouts.ts';

/** What trackers list beside films and series. */
const OTHER_MEDIA = /^((audio|e|comic)?books?|novel|manga|comics?|(board|video)? ?games?|album|music|podcast)$/i;

export function parseTitleId(cell: Cell): string | undefined {
  if (/^nm\d+$/i.test(cell.text)) {
    throw new ListError(`${describeCell(cell)}, which is a person. Only lists of titles can be imported.`);
  }
  const [key, second] = readIds(cell.text, 'title', allowsBareId(cell.heading, cell.text, 'title'));
  if (second) throw new ListError(`${describeCell(cell)}, which is several titles. Give each a row of its own.`);
  return key === undefined ? undefined : formatId('title', key);
}

function readYear(row: Row, columns: Columns): number | null {
  const [year] = columns.cells(row, 'year');
  if (year) return parseYear(year);
  // The year is the same whichever of day and month comes first.
  const text = columns.cells(row, 'released')[0]?.text ?? '';
  const day = readDate(text, 'day-first') ?? readDate(text, 'month-first') ?? /^\d{4}\b/.exec(text)?.[0];
  return day ? Number(day.slice(0, 4)) : null;
}

/** "Heat (1995)", as people write it in their own sheets. */
export function splitYear(title: RowTitle): RowTitle {
  const [, name, year] = (title.year === null && /^(.+) \(((?:18|19|20)\d\d)\)$/.exec(title.name ?? '')) || [];
  return name ? { ...title, name, year: Number(year) } : title;
}

export const isOtherMedium = (row: Row, columns: Columns, { id }: RowTitle): boolean =>
  id === null && OTHER_MEDIA.test(columns.cells(row, 'kind')[0]?.text ?? '');

/** A tracker's row for a season or an episode, under the name of its series. Its rating is not the series'. */
export const isPartOfSeries = (row: Row, columns: Columns): boolean =>
  columns.has('kind') && columns.cells(row, 'season').length > 0;

/** What a row says of its title. All the episodes of a series say the same, so they are matched, or settled, once. */
export function readTitle(row: Row, columns: Columns, layout: LayoutRules): RowTitle {
  const idCells = columns.cells(row, 'id');
  const id = idCells.map(parseTitleId).find(Boolean) ?? null;
  if (!id && idCells[0] && !columns.has('name')) throw badCell(idCells[0], 'an IMDb id such as tt0133093');

  const name = tidyName(columns.cells(row, 'name')[0]?.text ?? '') || null;
  const year = id || name ? readYear(row, columns) : null;
  const series = name && layout.hasEpisodes && readingsOf(name).find(({ isSeries }) => isSeries);
  if (series) return { id, name: series.name, year, kind: 'series' };

  const [kindCell] = columns.cells(row, 'kind');
  const kind = layout.kind ?? (kindCell ? readKind(kindCell.text) : null);
  const isSeries = kind !== null && familyOf(kind) === 'episode' && isPartOfSeries(row, columns);
  return { id, name, year, kind: isSeries ? 'series' : kind };
}

/** In a file without a header, a row may hold an id, a name and a year, and nothing else. */
export function guessTitle({ line, cells }: Row): RowTitle {
  const filled = cells.filter(Boolean);
  const id = filled.map((text) => parseTitleId({ line, heading: 'no heading', text })).find(Boolean) ?? null;
  const texts = filled.filter((text) => readIds(text, 'title', false).length === 0);
  const year = texts.length > 1 ? texts.findLastIndex((text) => YEAR.test(text)) : -1;
  const [name = '', other] = texts.filter((_, at) => at !== year);
  if (other !== undefined) {
    throw new ListError('The file has no header that names its titles. Add one with "IMDb ID", or "Title" and "Year".');
  }
  return { id, name: tidyName(name) || null, year: year < 0 ? null : Number(texts[year]), kind: null };
}
