// Drawn afresh on every run, so that no cache of replies can help.
import { randomInt } from 'node:crypto';
import type { Rig } from './rig.ts';
import { Random } from './synth/random.ts';

export const random = new Random(randomInt(2 ** 31));

/** The people of credits picked at random, so the busy come up more often, as they do for users. */
export async function drawPeople(rig: Rig, count: number): Promise<number[]> {
  const rows = await rig.query<{ person_id: number }>(
    'ours',
    `select person_id from imdb.credits order by random() limit ${count}`,
  );
  return rows.map((row) => row.person_id);
}

function mistype(name: string): string {
  const at = random.below(name.length);
  const [before, here, next, after] = [name.slice(0, at), name.charAt(at), name.charAt(at + 1), name.slice(at + 2)];
  const letter = random.pick('abcdefghijklmnopqrstuvwxyz');
  return before + random.pick([next, letter + next, next + here, here + letter + next]) + after;
}

/** Half prefixes, from one character up; a quarter whole names; a quarter typos. Half are famous, half are anyone. */
export async function drawSearches(rig: Rig, count: number): Promise<string[]> {
  const pools = ['titles', 'people'].flatMap((mart) => [
    `(select name from imdb.${mart} order by votes desc nulls last limit 2500) as famous`,
    `imdb.${mart}`,
  ]);
  const drawn = pools.map(
    (pool) => `(select name from ${pool} order by random() limit ${Math.ceil(count / pools.length)})`,
  );
  const rows = await rig.query<{ name: string }>(
    'ours',
    `select lower(name) as name from (${drawn.join(' union all ')}) as drawn order by random()`,
  );
  return rows.map(({ name }) => {
    const text = random.chance(0.5)
      ? name.slice(0, 1 + random.below(name.length))
      : random.chance(0.5)
        ? name
        : mistype(name);
    return text.trim() || name;
  });
}
