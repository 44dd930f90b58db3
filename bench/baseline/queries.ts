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

export const NEIGHBOURHOOD = `
  select t.*, r.characters, count(*) over () as total,
         (select count(distinct person_id) from imdb.roles where title_id = t.id) as degree
  from imdb.roles r join imdb.titles t on t.id = r.title_id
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
