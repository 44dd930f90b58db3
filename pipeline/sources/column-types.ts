/**
 * Each type that a contract may give a column: its SQL type in bronze, and in staging. What the scan must parse in
 * order to check it is staged as parsed, so that no model parses it again. The rest is staged as text and cast.
 */
export const COLUMN_TYPES = {
  text: { sql: 'text', staged: 'text' },
  title_id: { sql: 'integer', staged: 'integer' },
  person_id: { sql: 'integer', staged: 'integer' },
  integer: { sql: 'integer', staged: 'integer' },
  boolean: { sql: 'boolean', staged: 'boolean' },
  list: { sql: 'text[]', staged: 'text[]' },
  // As an array's literal: most hold one short name, which an array's header would triple in size.
  json_list: { sql: 'text[]', staged: 'text' },
  title_id_list: { sql: 'integer[]', staged: 'text' },
  person_id_list: { sql: 'integer[]', staged: 'text' },
  bigint: { sql: 'bigint', staged: 'text' },
  decimal: { sql: 'numeric', staged: 'text' },
  date: { sql: 'date', staged: 'text' },
  timestamp: { sql: 'timestamptz', staged: 'text' },
  json: { sql: 'jsonb', staged: 'text' },
} as const;

export type ColumnType = keyof typeof COLUMN_TYPES;

/** The SQL that reads a staging column as its declared type. */
export function castOf({ name, type }: { name: string; type: ColumnType }): string {
  const { sql, staged } = COLUMN_TYPES[type];
  return sql === staged ? `"${name}"` : `"${name}"::${sql}`;
}
