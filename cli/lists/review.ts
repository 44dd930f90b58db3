import { formatId } from '../../core/ids.ts';
import { quote } from '../../lists/list-error.ts';
import { summariseList } from '../../lists/match-list.ts';
import { reviewRows } from '../../lists/review-rows.ts';
import { readIds } from '../../tables/ids.ts';
import { report } from '../output.ts';
import type { ReportOptions } from '../settings.ts';
import { describeRow, describeRows, HEADINGS, settleHint } from './describe-rows.ts';
import { libraryOf, withPublished } from './stored.ts';

export async function runReview(name: string, options: ReportOptions & { limit: number }): Promise<void> {
  const library = libraryOf(options);
  const stored = await library.store.get(name);
  const review = await withPublished(options, async (marts) => {
    const list = await library.match(marts, stored);
    const rowsOf = (part: keyof typeof HEADINGS): ReturnType<typeof reviewRows> =>
      reviewRows(marts, list, list.places[part].slice(0, options.limit));
    return {
      ...summariseList(list),
      unmatchedRows: await rowsOf('unmatched'),
      inexactRows: await rowsOf('inexact'),
      chosenRows: await rowsOf('chosen'),
    };
  });
  report(options, review, () => {
    const lines = (['unmatched', 'inexact', 'chosen'] as const).flatMap((part) =>
      describeRows(HEADINGS[part], review[`${part}Rows`], review[part]),
    );
    return lines.length > 0 ? [...lines, settleHint(stored.name)].join('\n').trim() : 'Every row matches exactly.';
  });
}

function parseTitle(text: string): string | null {
  if (text.toLowerCase() === 'none') return null;
  const [key, second] = readIds(text, 'title', false);
  if (key === undefined || second) throw new Error(`${quote(text)} is not an id such as tt0133093, or the word none.`);
  return formatId('title', key);
}

export async function runSettle(name: string, line: string, id: string, options: ReportOptions): Promise<void> {
  const title = parseTitle(id);
  const library = libraryOf(options);
  const stored = await library.store.get(name);
  const place = stored.rows.findIndex((row) => String(row.line) === line);
  const row = stored.rows[place];
  if (!row) throw new Error(`The list has no row on line ${quote(line)}. "moviesgraph list review" gives the lines.`);
  const settled = await withPublished(options, async (marts) => {
    await library.choose(marts, name, { row: { id: row.id, name: row.name, year: row.year, kind: row.kind }, title });
    return reviewRows(marts, await library.match(marts, stored), [place]);
  });
  report(options, settled[0], () => settled.map(describeRow).join().trim());
}
