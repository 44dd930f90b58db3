import type pg from 'pg';
import { PIPELINE_ROLES, READER_ROLES } from '../roles.ts';

const USERS = [PIPELINE_ROLES.transformer, ...Object.values(READER_ROLES)];

/** Quoted where it needs to be. Hosts such as Supabase keep extensions in a schema of their own. */
export const TRIGRAM_SCHEMA = `(select extnamespace::regnamespace::text from pg_extension where extname = 'pg_trgm')`;

const FIND = `
  select name, array(select role from unnest($1::text[]) as role where not has_schema_privilege(role, name::regnamespace::oid, 'usage')) as barred
  from (select ${TRIGRAM_SCHEMA}) as found (name) where name is not null`;

/** Makes sure that builds and readers can use `pg_trgm`, which a build would only find out near its end. Returns its schema. */
export async function ensureTrigrams(client: pg.ClientBase): Promise<string> {
  const find = async (): Promise<{ name: string; barred: string[] } | undefined> =>
    (await client.query(FIND, [USERS])).rows[0];
  const askAdministrator = (sql: string, cause: string): Error =>
    new Error(
      `MoviesGraph cannot use the extension pg_trgm (${cause}). Have an administrator run, in this database: ${sql};`,
    );
  const attempt = (sql: string, remedy = sql): Promise<unknown> =>
    client.query(sql).catch((error: Error) => Promise.reject(askAdministrator(remedy, error.message)));

  let found = await find();
  if (!found) {
    await attempt('create schema if not exists public; create extension pg_trgm with schema public');
    found = (await find()) as NonNullable<typeof found>;
  }
  if (found.barred.length > 0) {
    // The roles are gone again if the set-up fails, so the administrator cannot name them.
    const remedy = `grant usage on schema ${found.name} to public`;
    await attempt(`grant usage on schema ${found.name} to ${found.barred.join(', ')}`, remedy);
    // One who may use a schema, but not share it, gets only a warning.
    if ((await find())?.barred.length)
      throw askAdministrator(remedy, `the schema ${found.name} is closed to its roles`);
  }
  return found.name;
}
