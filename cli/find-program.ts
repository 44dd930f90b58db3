import which from 'which';

/** The path of the first of these programs that exists: a name is looked for on PATH. */
export const findProgram = (...names: string[]): string | undefined =>
  names.map((name) => which.sync(name, { nothrow: true })).find((path) => path !== null);
