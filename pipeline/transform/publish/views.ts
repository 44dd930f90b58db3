import pg from 'pg';
import { READER_ROLES } from '../../../db/roles.ts';
import { StepFailure } from '../../step.ts';
import { type RelationColumn, readColumns, readOwnRelation } from '../stored/relations.ts';
import { markCurrent, type Version } from '../stored/versions.ts';
import { writeComments } from './comments.ts';

/** The users' views, functions and so on that depend on a view, each with a column that it uses. */
async function readDependents(client: pg.ClientBase, view: string): Promise<{ name: string; column: string | null }[]> {
  const { rows } = await client.query(
    `select distinct coalesce(ev_class::regclass::text, pg_describe_object(classid, objid, 0)) as name, attname as column
     from pg_depend
     left join pg_rewrite on classid = 'pg_rewrite'::regclass and pg_rewrite.oid = objid
     left join pg_attribute on attrelid = refobjid and attnum = refobjsubid
     where deptype = 'n' and ev_class is distinct from $1::regclass
       and (refclassid, refobjid) in (
         ('pg_class'::regclass, $1::regclass),
         ('pg_type'::regclass, (select reltype from pg_class where oid = $1::regclass)))
     order by 1`,
    [view],
  );
  return rows;
}

function refuse(change: string, dependents: { name: string }[]): StepFailure {
  const names = [...new Set(dependents.map(({ name }) => name))].join(' and ');
  return new StepFailure(
    `Cannot ${change}, which ${names} needs: MoviesGraph did not make that, so change or drop it.`,
  );
}

const isSame = (a: RelationColumn, b?: RelationColumn): boolean => a.name === b?.name && a.type === b.type;

/**
 * PostgreSQL replaces a view only if its columns stay in place, so one whose shape changes is dropped first.
 * When a user's view depends on it, it keeps its columns instead, and those that the model has lost read null.
 */
async function makeWayFor(client: pg.ClientBase, view: string, columns: RelationColumn[]): Promise<string[]> {
  const quoted = ({ name }: RelationColumn): string => pg.escapeIdentifier(name);
  const before = await readColumns(client, view);
  if (before.every((column, at) => isSame(column, columns[at]))) return columns.map(quoted);
  const dependents = await readDependents(client, view);
  if (dependents.length === 0) {
    await client.query(`drop view ${view}`);
    return columns.map(quoted);
  }
  const kept = before.map((column) => {
    const successor = columns.find(({ name }) => name === column.name);
    if (isSame(column, successor)) return quoted(column);
    if (successor) throw refuse(`change the type of ${column.name} in ${view}`, dependents);
    const users = dependents.filter((dependent) => dependent.column === column.name);
    if (users.length > 0) throw refuse(`remove the column ${view}.${column.name}`, users);
    return `null::${column.type} as ${quoted(column)}`;
  });
  return [...kept, ...columns.filter(({ name }) => !before.some((column) => column.name === name)).map(quoted)];
}

/** The API reads a mart's table, and people read its view. Nobody else reads bronze or silver. */
function grantsOn({ relation, table, isInternal }: Version): string {
  const { api, bi } = READER_ROLES;
  const toPeople = isInternal ? `revoke all on ${relation} from ${bi}` : `grant select on ${relation} to ${bi}`;
  if (relation.startsWith('imdb.')) return `grant select on ${relation}, ${table} to ${api}; ${toPeople}`;
  return relation.startsWith('sandbox.') ? toPeople : '';
}

export const tableDropped = (table: string): StepFailure =>
  new StepFailure(`The table ${table} has been dropped: run a build to make it again.`);

/** Points a relation's view at a version. The view stays the same object, so users' views on it follow. */
export async function showVersion(client: pg.ClientBase, version: Version): Promise<void> {
  const { relation, table } = version;
  const built = await readOwnRelation(client, table);
  if (!built) throw tableDropped(table);
  const selected = await makeWayFor(client, relation, built.columns);
  await client.query(`create or replace view ${relation} as select ${selected.join(', ')} from ${table}`);
  await client.query(grantsOn(version));
  await writeComments(client, relation, built);
  await markCurrent(client, relation, table);
}

export async function removeView(client: pg.ClientBase, relation: string): Promise<void> {
  if (await readOwnRelation(client, relation)) {
    const dependents = await readDependents(client, relation);
    if (dependents.length > 0) throw refuse(`remove ${relation}`, dependents);
    await client.query(`drop view ${relation}`);
  }
  await markCurrent(client, relation, null);
}
