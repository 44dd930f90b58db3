import type { Marts } from '../catalogue/marts.ts';
import { type NamedTitle, titlesNamed, type WantedTitle } from '../search/titles-named.ts';
import type { Namesake } from './choose-title.ts';
import { inBatches } from './in-batches.ts';

const votesSql = (marts: Marts): string =>
  `select id, votes from ${marts.table('titles')} where id = any((select $1::bigint[])::bigint[])`;

/** The votes of those of some titles that are in the catalogue, by key. */
export async function findVotes(marts: Marts, keys: number[]): Promise<Map<number, number | null>> {
  const rows = await inBatches([...new Set(keys)], (batch) =>
    marts.query<{ id: number; votes: number | null }>(votesSql(marts), [batch]),
  );
  return new Map(rows.map(({ id, votes }) => [id, votes]));
}

/** For each wanted title, those of its name and about its year. Where there are none, those of any year. */
export async function findNamesakes(marts: Marts, wanted: WantedTitle[]): Promise<Namesake[][]> {
  const lookUp = (titles: WantedTitle[]): Promise<NamedTitle[][]> =>
    inBatches(titles, (batch) => titlesNamed(marts, batch));
  const near = await lookUp(wanted);
  const missed = [...new Set(wanted.filter(({ year }, index) => year && !near[index]?.length).map(({ name }) => name))];
  const ofAnyYear = await lookUp(missed.map((name) => ({ name, year: null })));
  const far = new Map(missed.map((name, index) => [name, ofAnyYear[index]]));
  const named = wanted.map(({ name }, index) => (near[index]?.length ? near[index] : far.get(name)) ?? []);

  // Votes only matter between namesakes.
  const rivals = named.filter((titles) => titles.length > 1).flatMap((titles) => titles.map(({ id }) => id));
  const votes = await findVotes(marts, rivals);
  return named.map((titles) =>
    titles.map(({ id, year, variant }) => ({
      key: id,
      year,
      votes: votes.get(id) ?? null,
      local: variant === 'local',
    })),
  );
}
