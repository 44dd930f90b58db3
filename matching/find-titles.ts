import type { Marts } from '../db/marts.ts';
import { isAboutYear, MAX_CANDIDATES, type Namesake } from './choose-title.ts';
import { inBatches } from './in-batches.ts';
import { titlesNamed } from './titles-named.ts';

interface WantedTitle {
  name: string;
  year: number | null;
}

const votesSql = (marts: Marts): string =>
  `select id, votes from ${marts.table('titles')} where id = any((select $1::bigint[])::bigint[])`;

/** The votes of those of some titles that are in the catalogue, by key. */
export async function findVotes(marts: Marts, keys: number[]): Promise<Map<number, number | null>> {
  const rows = await inBatches([...new Set(keys)], (batch) =>
    marts.query<{ id: number; votes: number | null }>(votesSql(marts), [batch]),
  );
  return new Map(rows.map(({ id, votes }) => [id, votes]));
}

/** For each wanted title, those of its name and about its year. Where there are none, the best known of any year. */
export async function findNamesakes(marts: Marts, wanted: WantedTitle[]): Promise<Namesake[][]> {
  // Once a name, not once a name and year: at full size, common names made the latter five times as dear.
  const names = [...new Set(wanted.map(({ name }) => name))];
  const found = await inBatches(names, (batch) => titlesNamed(marts, batch));
  const byName = new Map(names.map((name, index) => [name, found[index]]));
  const named = wanted.map(({ name, year }) => {
    const all = byName.get(name) ?? [];
    const near = all.filter((title) => isAboutYear(year, title));
    return near.length > 0 ? near : all.slice(0, MAX_CANDIDATES);
  });

  // Votes only matter between namesakes, and then for the best known and for those of the very year.
  const rivals = named.flatMap((titles, row) =>
    titles.length > 1 ? titles.filter(({ year }, place) => place < MAX_CANDIDATES || year === wanted[row]?.year) : [],
  );
  const votes = await findVotes(
    marts,
    rivals.map(({ id }) => id),
  );
  return named.map((titles) =>
    titles.map(({ id, year, variant }) => ({
      key: id,
      year,
      votes: votes.get(id) ?? null,
      local: variant === 'local',
    })),
  );
}
