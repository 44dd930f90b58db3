import { formatId, type NodeKey } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import type { Node, Person, Title } from '../nodes/schemas.ts';

export interface CreditKey {
  title: number;
  person: number;
}

export interface Rows {
  node(key: NodeKey): Node | undefined;
  /** By the credit's place among those asked for. */
  characters(place: number): string[];
}

// As JSON arrays, which Node parses natively and PostgreSQL writes faster than objects.
type Values<Row, Fields extends (keyof Row)[]> = { [At in keyof Fields]: Row[Fields[At]] };
type TitleFields = [
  'name',
  'originalName',
  'kind',
  'year',
  'endYear',
  'runtimeMinutes',
  'genres',
  'rating',
  'votes',
  'degree',
];
type TitleRow = [key: number, ...Values<Title, TitleFields>];
type PersonRow = [key: number, ...Values<Person, ['name', 'birthYear', 'deathYear', 'knownFor', 'degree']>];
type CreditRow = [place: number, characters: string[]];

// Each array hides in a subquery. The planner then cannot see its length, and keeps one plan for every call.
export const rowsSql = (marts: Marts): string => `
  select
    (
      select json_agg(json_build_array(
        id, name, original_name, kind, year, end_year, runtime_minutes, genres, rating, votes, degree
      ))
      from ${marts.table('titles')} where id = any((select $1::bigint[])::bigint[])
    ) as titles,
    (
      select json_agg(json_build_array(id, name, birth_year, death_year, known_for, degree))
      from ${marts.table('people')} where id = any((select $2::bigint[])::bigint[])
    ) as people,
    (
      select json_agg(json_build_array(place - 1, characters))
      from unnest((select $3::bigint[]), (select $4::bigint[])) with ordinality as wanted (title_id, person_id, place)
      join ${marts.table('credits')} using (title_id, person_id)
    ) as credits`;

function toTitle(row: TitleRow): Title {
  const [key, name, originalName, kind, year, endYear, runtimeMinutes, genres, rating, votes, degree] = row;
  const id = formatId('title', key);
  return { id, type: 'title', name, originalName, kind, year, endYear, runtimeMinutes, genres, rating, votes, degree };
}

function toPerson([key, name, birthYear, deathYear, knownFor, degree]: PersonRow): Person {
  return { id: formatId('person', key), type: 'person', name, birthYear, deathYear, knownFor, degree };
}

function lookUp<Row extends [number, ...unknown[]], Value>(
  rows: Row[] | null | undefined,
  convert: (row: Row) => Value,
): Map<number, Value> {
  return new Map(rows?.map((row) => [row[0], convert(row)]));
}

export async function readRows(marts: Marts, keys: NodeKey[], credits: CreditKey[]): Promise<Rows> {
  const lists = [
    keys.filter(({ type }) => type === 'title').map(({ key }) => key),
    keys.filter(({ type }) => type === 'person').map(({ key }) => key),
    credits.map(({ title }) => title),
    credits.map(({ person }) => person),
  ];
  const [found] = await marts.query<{
    titles: TitleRow[] | null;
    people: PersonRow[] | null;
    credits: CreditRow[] | null;
  }>(
    rowsSql(marts),
    // The driver would quote and escape each number.
    lists.map((numbers) => `{${numbers}}`),
  );
  const nodes = { title: lookUp(found?.titles, toTitle), person: lookUp(found?.people, toPerson) };
  const characters = new Map(found?.credits);
  return { node: ({ type, key }) => nodes[type].get(key), characters: (place) => characters.get(place) ?? [] };
}
