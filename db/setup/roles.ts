import type pg from 'pg';
import { escapeIdentifier, escapeLiteral } from 'pg';
import { PIPELINE_ROLES, READER_ROLES } from '../roles.ts';
import { MARK } from './claim.ts';

const GROUP_ROLES: string[] = [...Object.values(PIPELINE_ROLES), ...Object.values(READER_ROLES)];
const NOT_PERMITTED = '42501';

export const commentOnRole = (client: pg.ClientBase, name: string, comment: string): Promise<unknown> =>
  client.query(`comment on role ${escapeIdentifier(name)} is ${escapeLiteral(comment)}`);

/** Makes the role unless its comment begins with this mark. One with any other is somebody else's. Returns the comment. */
export async function ensureRole(client: pg.ClientBase, name: string, mark: string): Promise<string> {
  const { rows } = await client.query<{ comment: string | null }>(
    `select shobj_description(oid, 'pg_authid') as comment from pg_roles where rolname = $1`,
    [name],
  );
  const comment = rows[0]?.comment;
  if (comment?.split('\n')[0] === mark) return comment;
  if (rows[0]) {
    throw new Error(`The role "${name}" exists, but MoviesGraph did not make it for this use: rename or drop it.`);
  }
  await client.query(`create role ${escapeIdentifier(name)}`);
  await commentOnRole(client, name, mark);
  return mark;
}

/** Without `member`, the owner is meant. It is named, since `grant … to current_user` has crashed Supabase's servers. */
export async function ensureMember(client: pg.ClientBase, role: string, member?: string): Promise<void> {
  const { rows } = await client.query(
    `select user as owner, pg_has_role(coalesce($1, user), $2::name, 'usage') as "isMember"`,
    [member, role],
  );
  const { owner, isMember } = rows[0] as { owner: string; isMember: boolean };
  if (isMember) return;
  await client.query(`grant ${escapeIdentifier(role)} to ${escapeIdentifier(member ?? owner)}`).catch((cause) => {
    if (cause.code !== NOT_PERMITTED) throw cause;
    // From PostgreSQL 16, CREATEROLE reaches only the roles that one has made or been given.
    const roles = GROUP_ROLES.includes(role) ? GROUP_ROLES.join(', ') : escapeIdentifier(role);
    throw new Error(
      `Another owner made the role ${role} on this server. Have that owner or an administrator run: ` +
        `grant ${roles} to ${escapeIdentifier(owner)} with admin option;`,
      { cause },
    );
  });
}

/** Group roles belong to the whole server, so every MoviesGraph database on it shares them. */
export async function ensureGroupRoles(client: pg.ClientBase, database: string): Promise<void> {
  for (const role of GROUP_ROLES) await ensureRole(client, role, MARK);
  for (const role of Object.values(PIPELINE_ROLES)) await ensureMember(client, role);
  const { loader, transformer, orchestrator } = PIPELINE_ROLES;
  await client.query(`
    grant temporary on database ${escapeIdentifier(database)} to ${loader}, ${transformer};
    -- The workflow library makes its own schema.
    grant create on database ${escapeIdentifier(database)} to ${orchestrator}`);
}
