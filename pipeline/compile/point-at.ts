import { scanSync } from 'libpg-query';
import pg from 'pg';
import type { Query } from './model.ts';
import { findNodes, nameParts } from './syntax-tree.ts';

/** The table to read in a relation's place, or undefined to leave it. */
export type TableOf = (relation: string) => string | undefined;

const isComment = ({ tokenName }: { tokenName: string }): boolean => tokenName.endsWith('COMMENT');

/**
 * A query's text, reading other tables than those it names, and ready to stand inside another statement.
 * Only names that the parser took for relations change, so strings, comments and line numbers stay.
 */
export function pointAt({ sql, ast }: Query, tableOf: TableOf): string {
  const tokens = scanSync(sql).tokens.filter((token) => !isComment(token));
  const tokenAt = new Map(tokens.map(({ start }, at) => [start, at]));
  const replacements = new Map<number, string>();
  const replace = (location: number, texts: string[]): void => {
    for (const [offset, text] of texts.entries()) replacements.set((tokenAt.get(location) ?? 0) + offset, text);
  };

  for (const { schemaname, relname = '', alias, location = 0 } of findNodes(ast, 'RangeVar')) {
    const table = schemaname && tableOf(`${schemaname}.${relname}`);
    if (!table) continue;
    // The alias keeps `titles.id` valid; the shorthand `table imdb.titles` takes none.
    const isShorthand = tokens[(tokenAt.get(location) ?? 0) - 1]?.text.toLowerCase() === 'table';
    replace(location, ['', '', alias || isShorthand ? table : `${table} as ${pg.escapeIdentifier(relname)}`]);
  }
  for (const { fields, location = 0 } of findNodes(ast, 'ColumnRef')) {
    const [schema, relation, column] = nameParts(fields);
    if (column && tableOf(`${schema}.${relation}`)) replace(location, ['', '']);
  }

  const bytes = Buffer.from(sql);
  const pieces = tokens.map(({ start, end, text }, at) => {
    const gap = bytes.toString('utf8', tokens[at - 1]?.end ?? 0, start);
    return gap + (text === ';' ? '' : (replacements.get(at) ?? bytes.toString('utf8', start, end)));
  });
  return pieces.join('');
}
