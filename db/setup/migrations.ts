import { readdir, readFile } from 'node:fs/promises';
import type pg from 'pg';
import { PIPELINE_ROLES } from '../roles.ts';

const FOLDER = new URL('../migrations/', import.meta.url);

/** Brings `ops` up to date. The marts have no migrations: the models define them. */
export async function migrate(client: pg.ClientBase): Promise<void> {
  const known = (await readdir(FOLDER)).filter((name) => name.endsWith('.sql')).sort();
  const applied = (await client.query<{ name: string }>('select name from ops.migrations')).rows.map(
    ({ name }) => name,
  );
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new Error(`A newer MoviesGraph has used this database (it applied ${unknown}): upgrade this one.`);

  for (const name of known.filter((file) => !applied.includes(file))) {
    await client.query(`set local role ${PIPELINE_ROLES.orchestrator}`);
    await client.query(await readFile(new URL(name, FOLDER), 'utf8'));
    await client.query('insert into ops.migrations (name) values ($1)', [name]);
    await client.query('reset role');
  }
}
