import { readFileSync } from 'node:fs';

const FILE = new URL('../../../db/search-key.sql', import.meta.url);

/** The statements that define the SQL functions which models may call. They are safe to run again. */
export const readFunctionsSql = (): string => readFileSync(FILE, 'utf8');
