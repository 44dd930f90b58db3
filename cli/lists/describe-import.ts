import { quote } from '../../lists/list-error.ts';
import type { ImportReport, UnmatchedRow } from '../../lists/schemas.ts';

const UNSEEN_HINT = 'None counts as seen. If you have seen them all, import the file with --seen yes.';
const UNMATCHED_HINT =
  '\nUnmatched rows are kept, and match once a build has their titles. To settle one now, give it an "IMDb ID".';

const label = ({ id, name, year }: Pick<UnmatchedRow, 'id' | 'name' | 'year'>): string =>
  [id, name && quote(name), year && `(${year})`].filter(Boolean).join(' ');

function describeRow(row: UnmatchedRow): string[] {
  const unless = row.candidates.length > 0 ? ', but may be' : '';
  return [
    `  line ${row.line}: ${label(row)} ${row.doubtful ? 'may be any of' : `matches no title${unless}`}`,
    ...row.candidates.map((title) => `      ${label(title)} ${title.kind}`),
  ];
}

export function describeImport({ notes, hasCatalogue, layout, total, seen, unmatchedRows }: ImportReport): string {
  // No row has been looked up, so to name them all would only bury the reason.
  if (!hasCatalogue) return notes.join('\n');
  return [
    ...notes,
    ...(layout === 'sheet' && total > 0 && seen === 0 ? [UNSEEN_HINT] : []),
    ...(unmatchedRows.length > 0 ? [UNMATCHED_HINT] : []),
    ...unmatchedRows.flatMap(describeRow),
  ].join('\n');
}
