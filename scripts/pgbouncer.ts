import { findProgram } from '../cli/find-program.ts';

/** Debian puts it in a folder that is not on an ordinary user's PATH. */
export const findPgBouncer = (): string | undefined => findProgram('pgbouncer', '/usr/sbin/pgbouncer');
