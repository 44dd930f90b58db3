import { createHash } from 'node:crypto';
import type pg from 'pg';
import { escapeIdentifier, escapeLiteral } from 'pg';
import { PIPELINE_ROLES, READER_ROLES, type Reader } from '../roles.ts';
import { MARK } from './claim.ts';

export interface Credentials {
  name: string;
  password: string;
}

const READER_SETTINGS: Record<Reader, Record<string, string>> = {
  api: { statement_timeout: '5s', idle_in_transaction_session_timeout: '30s', jit: 'off' },
  bi: { search_path: 'imdb, sandbox, public' },
};

/** Makes the role unless it already exists with this mark. One with any other is somebody else's. */
async function ensureRole(client: pg.ClientBase, name: string, mark: string): Promise<void> {
  const { rows } = await client.query<{ mark: string | null }>(
    `select shobj_description(oid, 'pg_authid') as mark from pg_roles where rolname = $1`,
    [name],
  );
  if (rows[0]?.mark === mark) return;
  if (rows[0]) {
    throw new Error(`The role "${name}" exists, but MoviesGraph did not make it for this use: rename or drop it.`);
  }
  const role = escapeIdentifier(name);
  await client.query(`create role ${role}; comment on role ${role} is ${escapeLiteral(mark)}`);
}

async function ensureMember(client: pg.ClientBase, role: string, member: string | null): Promise<void> {
  const { rows } = await client.query<{ is: boolean }>(
    `select pg_has_role(coalesce($1, user), $2::name, 'usage') as is`,
    [member, role],
  );
  if (rows[0]?.is) return;
  await client.query(`grant ${escapeIdentifier(role)} to ${member ? escapeIdentifier(member) : 'current_user'}`);
}

/** Group roles belong to the whole server, so every MoviesGraph database on it shares them. */
export async function ensureGroupRoles(client: pg.ClientBase, database: string): Promise<void> {
  for (const role of Object.values(READER_ROLES)) await ensureRole(client, role, MARK);
  for (const role of Object.values(PIPELINE_ROLES)) {
    await ensureRole(client, role, MARK);
    await ensureMember(client, role, null);
  }
  const { loader, transformer, orchestrator } = PIPELINE_ROLES;
  await client.query(`
    grant temporary on database ${escapeIdentifier(database)} to ${loader}, ${transformer};
    -- The workflow library makes its own schema.
    grant create on database ${escapeIdentifier(database)} to ${orchestrator}`);
}

export function loginName(database: string, reader: Reader): string {
  const plain = /^(?!pg_)\w{1,40}$/.test(database)
    ? database
    : createHash('sha256').update(database).digest('hex').slice(0, 16);
  return `${plain}_${reader}_login`;
}

/** A server logs the text of a statement that fails, and often of all DDL. So the password is never part of one. */
async function setPassword(client: pg.ClientBase, { name, password }: Credentials): Promise<void> {
  await client.query(`select set_config('moviesgraph.login', $1, true), set_config('moviesgraph.password', $2, true)`, [
    name,
    password,
  ]);
  await client.query(`
    do $$ begin
      execute format(
        'alter role %I login password %L', current_setting('moviesgraph.login'), current_setting('moviesgraph.password')
      );
    exception when others or query_canceled then
      -- Raised anew, without the context that quotes the statement.
      raise using message = sqlerrm, errcode = sqlstate;
    end $$`);
}

/** CONNECT goes to the login and not its group, or one database's readers could open another's. */
export async function ensureLogin(
  client: pg.ClientBase,
  database: string,
  reader: Reader,
  { name, password }: Credentials,
): Promise<void> {
  await ensureRole(client, name, `${MARK}: the ${reader} login of ${database}`);
  await ensureMember(client, READER_ROLES[reader], name);
  // So that a publish can see, and at last end, a query that blocks it.
  await ensureMember(client, name, null);
  await setPassword(client, { name, password });
  const role = escapeIdentifier(name);
  const settings = Object.entries({ default_transaction_read_only: 'on', ...READER_SETTINGS[reader] }).map(
    ([setting, value]) => `alter role ${role} set ${setting} = ${value.split(', ').map(escapeLiteral).join(', ')};`,
  );
  await client.query(`
    ${settings.join('\n')}
    grant connect on database ${escapeIdentifier(database)} to ${role}`);
}
