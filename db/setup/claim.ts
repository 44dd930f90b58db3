import type pg from 'pg';
import { escapeIdentifier, escapeLiteral } from 'pg';
import { OLDEST_MAJOR } from '../cluster/binaries.ts';

/** The comment on each database and role that MoviesGraph made its own. */
export const MARK = 'Managed by MoviesGraph';

interface Inspection {
  name: string;
  version: number;
  encoding: string;
  standby: boolean;
  permitted: boolean;
  marked: boolean;
  tables: string[];
}

const INSPECT = `
  select
    datname as name,
    current_setting('server_version_num')::int / 10000 as version,
    pg_encoding_to_char(encoding) as encoding,
    pg_is_in_recovery() as standby,
    pg_has_role(datdba, 'usage') and (select rolsuper or rolcreaterole from pg_roles where rolname = user) as permitted,
    -- A restored dump has lost the database's comment, but not the table's.
    exists (select from pg_description where classoid = 'pg_class'::regclass and description = $1)
      or shobj_description(oid, 'pg_database') is not distinct from $1 as marked,
    array(
      select c.oid::regclass::text
      from pg_class c join pg_namespace n on n.oid = c.relnamespace
      where c.relkind in ('r', 'p', 'v', 'm', 'f') and n.nspname !~ '^(pg_|information_schema$)'
        and not exists (select from pg_depend where objid = c.oid and deptype = 'e')
      order by 1 limit 3
    ) as tables
  from pg_database where datname = current_database()`;

function findObstacle(found: Inspection): string | null {
  if (!found.marked && found.tables.length > 0) {
    return `holds another application's tables (${found.tables.join(', ')}): give MoviesGraph an empty one, or unset DATABASE_URL`;
  }
  if (found.version < OLDEST_MAJOR) {
    return `runs on PostgreSQL ${found.version}, and MoviesGraph needs ${OLDEST_MAJOR} or later`;
  }
  if (found.encoding !== 'UTF8') return `is encoded in ${found.encoding}: create one with ENCODING 'UTF8'`;
  if (found.standby) return 'is a read-only replica: DATABASE_URL must name the primary';
  if (!found.permitted) return 'must be opened by its owner, who needs CREATEROLE';
  return null;
}

/** Marks an empty database as MoviesGraph's and closes it to the server's other users. Returns its name. */
export async function claimDatabase(client: pg.ClientBase): Promise<string> {
  const found = (await client.query<Inspection>(INSPECT, [MARK])).rows[0] as Inspection;
  const obstacle = findObstacle(found);
  if (obstacle) throw new Error(`The database "${found.name}" ${obstacle}.`);
  if (!found.marked)
    await client.query(`comment on database ${escapeIdentifier(found.name)} is ${escapeLiteral(MARK)}`);
  await client.query(`revoke all on database ${escapeIdentifier(found.name)} from public`);
  return found.name;
}
