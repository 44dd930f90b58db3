import pg from 'pg';
import type { Declaration, IndexDeclaration, Severity } from './declaration.ts';

export interface RowCheck {
  name: string;
  condition: string;
  severity: Severity;
}

export const columnList = (names: string[]): string => names.map(pg.escapeIdentifier).join(', ');

/** A declared fragment ends with a line break, so that a comment in it hides nothing else. */
export const enclose = (fragment: string): string => `(${fragment}\n)`;

export const nullOf = (type: string): string => enclose(`null::${type}`);

/** The tests that need only one row at a time. */
export function rowChecksOf({ key, columns, tests }: Declaration): RowCheck[] {
  const required = new Set([...key, ...Object.keys(columns).filter((name) => columns[name]?.notNull)]);
  return [
    ...[...required].map(
      (name): RowCheck => ({
        severity: 'error',
        name: `${name} is never null`,
        condition: `${pg.escapeIdentifier(name)} is not null`,
      }),
    ),
    ...tests.flatMap(({ name, check, severity }) => (check ? [{ name, condition: enclose(check), severity }] : [])),
    // The API leaves such a value out, so one bad address need not stop a night's build.
    ...Object.keys(columns)
      .filter((name) => columns[name]?.show)
      .map(
        (name): RowCheck => ({
          severity: 'warn',
          name: `${name} is an http or https URL`,
          condition: `${pg.escapeIdentifier(name)} ~* '^https?://'`,
        }),
      ),
  ];
}

/** A built table never changes, so its btrees need leave no room. */
export const PACKED = 'fillfactor = 100';

export function createIndexSql(name: string, table: string, index: IndexDeclaration): string {
  const storage = index.with ?? (index.using === 'btree' && PACKED);
  return [
    `create ${index.unique ? 'unique index' : 'index'} ${name} on ${table} using ${index.using} ${enclose(index.on)}`,
    index.include.length > 0 && `include (${columnList(index.include)})`,
    storage && `with ${enclose(storage)}`,
    index.where && `where ${enclose(index.where)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
