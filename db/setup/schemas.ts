import { readFile } from 'node:fs/promises';
import type pg from 'pg';
import { PIPELINE_ROLES, SCHEMA_OWNERS } from '../roles.ts';
import { MARK } from './claim.ts';

/** A restore with `--no-owner` gives everything to whoever ran it, and then nothing tells our objects from users'. */
const OWNERS_LOST = `
  select from pg_class
  where relname = 'migrations' and relnamespace = to_regnamespace('ops')
    and obj_description(oid, 'pg_class') = $1 and pg_get_userbyid(relowner) <> $2`;

const RESTORE_AGAIN =
  'This database was restored without its owners, and MoviesGraph needs them. Drop it and make it again, empty. Then ' +
  'either run "moviesgraph build", which loads everything from the data folder, or pg_restore without --no-owner. ' +
  'On a new server, running "moviesgraph runs" on any other empty database first makes the roles that the dump names.';

/** Makes whichever schemas are missing, with their grants. A schema of the same name but another owner is not ours. */
export async function ensureSchemas(client: pg.ClientBase): Promise<void> {
  if ((await client.query(OWNERS_LOST, [MARK, PIPELINE_ROLES.orchestrator])).rowCount) throw new Error(RESTORE_AGAIN);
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
