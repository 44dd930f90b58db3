import pg from 'pg';

export const SQL_STATES = {
  uniqueViolation: '23505',
  hasDependents: '2BP01',
  deadlock: '40P01',
  lockTimeout: '55P03',
} as const;

export function hasCode(error: unknown, ...codes: string[]): error is pg.DatabaseError {
  return error instanceof pg.DatabaseError && codes.includes(error.code ?? '');
}

/** True when the SQL or its data is at fault; false when the server is, by restarting or running out of something. */
export function isFaultOfSql(error: unknown): error is pg.DatabaseError {
  return error instanceof pg.DatabaseError && !/^(08|40|53|55|57|58|XX)/.test(error.code ?? 'XX');
}
