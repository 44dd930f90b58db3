import type pg from 'pg';
import { StepFailure } from '../../step.ts';

export interface RelationColumn {
  name: string;
  type: string;
  description: string | null;
}

/** A table or view as PostgreSQL has it. */
export interface Relation {
  kind: 'table' | 'view';
  description: string | null;
  columns: RelationColumn[];
}

/** Null when there is none. One that another role made is never touched: this throws, naming it. */
export async function readOwnRelation(client: pg.ClientBase, name: string): Promise<Relation | null> {
  const { rows } = await client.query<Relation & { isOwn: boolean; owner: string }>(
    `select case relkind when 'v' then 'view' else 'table' end as kind,
       pg_get_userbyid(relowner) as owner, pg_get_userbyid(relowner) = current_user as "isOwn",
       obj_description(oid, 'pg_class') as description,
       array(
         select json_build_object(
           'name', attname, 'type', format_type(atttypid, atttypmod), 'description', col_description(attrelid, attnum))
         from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped order by attnum
       ) as columns
     from pg_class where oid = to_regclass($1)`,
    [name],
  );
  const [found] = rows;
  if (found && !found.isOwn) {
    throw new StepFailure(`${name} was made by ${found.owner} and not by MoviesGraph: rename it, or the model.`);
  }
  return found ?? null;
}

export async function readColumns(client: pg.ClientBase, name: string): Promise<RelationColumn[]> {
  return (await readOwnRelation(client, name))?.columns ?? [];
}
