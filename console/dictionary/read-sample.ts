import pg from 'pg';
import { type Database, urlAs, withClient } from '../../db/connections.ts';
import type { Sample } from './schemas.ts';

const ROWS = 10;
const LONGEST_VALUE = 120;

/** The first rows of a source or model that has been built, as text. */
export function readSample(database: Database, relation: string): Promise<Sample> {
  return withClient(urlAs(database, 'transformer'), async (client) => {
    // A view may take long to give its first row, and a publish would wait for it.
    await client.query(`set statement_timeout = '3s'; set default_transaction_read_only = on`);
    const table = relation.split('.').map(pg.escapeIdentifier).join('.');
    const { fields } = await client.query(`select * from ${table} limit 0`);
    const values = fields
      .map(({ name }) => pg.escapeIdentifier(name))
      .map((name) => `left(${name}::text, ${LONGEST_VALUE + 1}) as ${name}`);
    const { rows } = await client.query<Record<string, string | null>>(`select ${values} from ${table} limit ${ROWS}`);
    const cut = (value: string | null): string | null =>
      value && value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
    return {
      rows: rows.map((row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, cut(value)]))),
    };
  });
}
