import { formatId, type NodeKey } from '../../db/ids.ts';
import type { Edge, Node, Person, Title } from '../nodes/schemas.ts';
import type { Marts } from './marts.ts';

export interface CreditKey {
  title: number;
  person: number;
}

export interface Hydrated {
  nodes: Node[];
  edges: Edge[];
}

type Keyed<Row> = Omit<Row, 'id'> & { id: number };
interface Found {
  titles: Keyed<Title>[] | null;
  people: Keyed<Person>[] | null;
  credits: (Omit<Edge, 'titleId' | 'personId'> & { titleId: number; personId: number })[] | null;
}

// Each array hides in a subquery. The planner then cannot see its length, and keeps one plan for every call.
export const hydrationSql = (marts: Marts): string => `
  select
    (select json_agg(title) from (
      select id, 'title' as type, name, original_name as "originalName", kind, year, end_year as "endYear",
        runtime_minutes as "runtimeMinutes", genres, rating, votes, degree
      from ${marts.table('titles')} where id = any((select $1::bigint[])::bigint[])
    ) title) as titles,
    (select json_agg(person) from (
      select id, 'person' as type, name, birth_year as "birthYear", death_year as "deathYear",
        known_for as "knownFor", degree
      from ${marts.table('people')} where id = any((select $2::bigint[])::bigint[])
    ) person) as people,
    (select json_agg(credit) from (
      select title_id as "titleId", person_id as "personId", roles, characters, billing
      from unnest((select $3::bigint[]), (select $4::bigint[])) as wanted (title_id, person_id)
      join ${marts.table('credits')} using (title_id, person_id)
    ) credit) as credits`;

/** Reads nodes and edges in one round trip. Nodes come in the order of their keys; unknown keys are left out. */
export async function hydrate(marts: Marts, keys: NodeKey[], credits: CreditKey[] = []): Promise<Hydrated> {
  const [found] = await marts.query<Found>(hydrationSql(marts), [
    keys.filter(({ type }) => type === 'title').map(({ key }) => key),
    keys.filter(({ type }) => type === 'person').map(({ key }) => key),
    credits.map(({ title }) => title),
    credits.map(({ person }) => person),
  ]);
  const rows = {
    title: new Map(found?.titles?.map((row) => [row.id, row])),
    person: new Map(found?.people?.map((row) => [row.id, row])),
  };
  return {
    nodes: keys.flatMap(({ type, key }) => {
      const row = rows[type].get(key);
      return row ? [{ ...row, id: formatId(type, key) }] : [];
    }),
    edges: (found?.credits ?? []).map((row) => ({
      ...row,
      titleId: formatId('title', row.titleId),
      personId: formatId('person', row.personId),
    })),
  };
}
