import { readFile } from 'node:fs/promises';
import type pg from 'pg';
import { PIPELINE_ROLES, SCHEMA_OWNERS } from '../roles.ts';

/** Makes whichever schemas are missing, with their grants. A schema of the same name but another owner is not ours. */
export async function ensureSchemas(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ name: string; owner: string }>(
    'select nspname as name, pg_get_userbyid(nspowner) as owner from pg_namespace',
  );
  let created = false;
  for (const [schema, role] of Object.entries(SCHEMA_OWNERS)) {
    const owner = rows.find(({ name }) => name === schema)?.owner;
    if (owner === PIPELINE_ROLES[role]) continue;
    if (owner) throw new Error(`The schema "${schema}" exists, but MoviesGraph did not make it: rename or drop it.`);
    await client.query(`create schema ${schema} authorization ${PIPELINE_ROLES[role]}`);
    created = true;
  }
  if (created) await client.query(await readFile(new URL('./foundation.sql', import.meta.url), 'utf8'));
}
