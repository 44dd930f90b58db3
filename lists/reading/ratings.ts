import { AmbiguityError, quote } from '../list-error.ts';
import { badCell, type Cell, describeCell, parseDecimal } from './cell.ts';
import type { Waiting } from './waiting.ts';

interface WrittenRating {
  value: number;
  /** Set when the cell says, as "4/5", "80%" and "★★★★" do. */
  outOf?: number;
}

function parseRating(cell: Cell): WrittenRating {
  const [, stars, half] = /^(★*)(\.5)?☆*$/.exec(cell.text) ?? [];
  if (stars) return { value: stars.length + Number(half ?? 0), outOf: 5 };

  const [, number = '', percent, outOf] = /^([^ /%]+) ?(?:(%)|(?:\/|out of) ?([1-9]\d*))?$/.exec(cell.text) ?? [];
  const value = parseDecimal(number);
  if (!Number.isFinite(value) || value < 0) throw badCell(cell, 'a rating');
  if (percent) return { value, outOf: 100 };
  return outOf ? { value, outOf: Number(outOf) } : { value };
}

/** The scale of a column's bare numbers: as its heading says ("Rating out of 5", "Score 1-10"), or as they show. */
function inferScale(cells: Cell[]): number {
  const bare = cells.map(parseRating).filter(({ outOf }) => outOf === undefined);
  const heading = cells[0]?.heading ?? '';
  const declared = /(?<!\d)(5|100?)\W*(stars)?\W*$/i.exec(heading)?.[1];
  if (declared) return Number(declared);
  if (bare.length === 0 || bare.some(({ value }) => value > 5)) return 10;
  throw new AmbiguityError(`No rating under ${quote(heading)} is above 5, so they may be out of 5 or of 10.`, 'scale');
}

/** Gives rows their ratings, out of 10. */
export function fillRatings(waiting: Waiting, knownScale: number | undefined): void {
  const scale = knownScale ?? inferScale([...waiting].map(([cell]) => cell));
  for (const [cell, rows] of waiting) {
    const { value, outOf } = parseRating(cell);
    if (outOf !== undefined && value > outOf) throw badCell(cell, 'a rating');
    if (outOf === undefined && value > scale) {
      throw new AmbiguityError(`${describeCell(cell)}, but the ratings were taken to be out of ${scale}.`, 'scale');
    }
    const rating = Math.round((value / (outOf ?? scale)) * 1000) / 100;
    for (const row of rows) row.rating = rating;
  }
}
