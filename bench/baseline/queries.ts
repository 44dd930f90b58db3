// The textbook queries over the tables of marts.sql.
import type pg from 'pg';

export async function searchBaseline(client: pg.ClientBase, text: string): Promise<unknown[]> {
  const { rows } = await client.query(
    `(select id, name, votes from imdb.titles where upper(name) like $1 order by votes desc limit 10)
     union all
     (select id, name, votes from imdb.people where upper(name) like $1 order by votes desc limit 10)
     order by votes desc limit 10`,
    [`%${text.toUpperCase().replace(/[\\%_]/g, '\\$&')}%`],
  );
  return rows;
}

/** Made after the baseline's build has been timed, since only its neighbourhoods gain by it. */
export const STORE_DEGREES = `
  create table if not exists imdb.titles_with_degrees as
  select t.*, (select count(distinct person_id) from imdb.roles where title_id = t.id)::integer as degree
  from imdb.titles t;
  create unique index if not exists titles_with_degrees_id on imdb.titles_with_degrees (id);
  analyze imdb.titles_with_degrees`;

export const NEIGHBOURHOOD = `
  select t.*, r.characters, count(*) over () as total
  from imdb.roles r join imdb.titles_with_degrees t on t.id = r.title_id
  where r.person_id = $1 order by t.votes desc limit 25`;

/** Degrees between two people, or null without a route: a bidirectional search that grows the smaller frontier. */
export async function degreesBaseline(client: pg.ClientBase, from: number, to: number): Promise<number | null> {
  if (from === to) return 0;
  let [near, far] = [
    { seen: new Set([from]), frontier: [from] },
    { seen: new Set([to]), frontier: [to] },
  ];
  for (let degrees = 1; near.frontier.length > 0; degrees++) {
    const { rows } = await client.query<[number]>({
      text: 'select distinct b.person_id from imdb.roles a join imdb.roles b using (title_id) where a.person_id = any($1)',
      values: [near.frontier],
      rowMode: 'array',
    });
    near.frontier = rows.map(([person]) => person).filter((person) => !near.seen.has(person));
    if (near.frontier.some((person) => far.seen.has(person))) return degrees;
    for (const person of near.frontier) near.seen.add(person);
    if (far.frontier.length < near.frontier.length) [near, far] = [far, near];
  }
  return null;
}

/** The parameters of `/titles` or `/people`, with one value each. */
export interface Browse {
  sort: string;
  genres?: string;
  kinds?: string;
  yearFrom?: number;
  yearTo?: number;
  minVotes?: number;
  minRating?: number;
  roles?: string;
  people?: number;
}

const CONDITIONS: Record<Exclude<keyof Browse, 'sort'>, string> = {
  genres: '? = any(t.genres)',
  kinds: 't.kind = ?',
  yearFrom: 't.year >= ?',
  yearTo: 't.year <= ?',
  minVotes: 't.votes >= ?',
  minRating: 't.rating >= ?',
  roles: 'r.category = ?',
  people: 't.id in (select title_id from imdb.roles where person_id = ?)',
};

function whereOf({ sort, ...filters }: Browse): { where: string; values: unknown[] } {
  const given = Object.entries(filters).filter(([, value]) => value !== undefined);
  const conditions = given.map(([name], at) => CONDITIONS[name as keyof typeof filters].replace('?', `$${at + 1}`));
  return { where: conditions.join(' and ') || 'true', values: given.map(([, value]) => value) };
}

/** Reads the first page, and returns the total. As two queries, so that the page may come from an index. */
export async function browseTitlesBaseline(client: pg.ClientBase, request: Browse): Promise<number> {
  const { where, values } = whereOf(request);
  const order = request.sort === 'votes' ? 'votes desc' : `${request.sort} desc nulls last, votes desc`;
  await client.query(`select * from imdb.titles t where ${where} order by ${order} limit 25`, values);
  return (await client.query(`select count(*) from imdb.titles t where ${where}`, values)).rows[0].count;
}

export async function browsePeopleBaseline(client: pg.ClientBase, request: Browse): Promise<number> {
  const { where, values } = whereOf(request);
  const { rows } = await client.query(
    `with credits as (
       select distinct r.person_id, t.id, t.votes from imdb.roles r join imdb.titles t on t.id = r.title_id where ${where}
     ), page as (
       select person_id, sum(votes) as votes, count(*) as titles, count(*) over () as total
       from credits group by person_id order by ${request.sort} desc limit 25
     )
     select p.*, total from page join imdb.people p on p.id = person_id order by page.${request.sort} desc`,
    values,
  );
  return rows[0]?.total ?? 0;
}
