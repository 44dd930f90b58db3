// People are laid out by country, then by career year, so that casts form overlapping communities.
import { formatId } from '../../core/ids.ts';
import { NULL } from './dump.ts';
import type { Names } from './names.ts';
import { byWeight, type Random } from './random.ts';

const CREW = byWeight({
  writer: 28,
  director: 20,
  producer: 18,
  editor: 12,
  cinematographer: 9,
  composer: 7,
  production_designer: 3,
  casting_director: 3,
});
const COUNTRY_SHARES = Array.from({ length: 40 }, (_, rank) => 1 / (rank + 0.6));
const ALL_SHARES = COUNTRY_SHARES.reduce((sum, share) => sum + share);
const COUNTRY_STARTS = COUNTRY_SHARES.reduce(
  (starts, share) => starts.concat((starts.at(-1) ?? 0) + share / ALL_SHARES),
  [0],
);
/** A prime, so that a community's members are spread over the range of ids. */
const SCATTER = 7_368_787;

export interface Production {
  /** A quantile of output: by era 0.5, half of all titles had appeared. */
  era: number;
  fame: number;
  feature: boolean;
}

/** Returns what gives a title's rows of title.principals, after their id and ordering. */
export function createCasting(
  random: Random,
  names: Names,
  personIds: Int32Array,
): (production: Production) => string[] {
  function anyCountry(): number {
    const at = random.next();
    return Math.max(0, COUNTRY_STARTS.findIndex((start) => start > at) - 1);
  }

  function hire(country: number, { era, fame }: Production, trade: 0 | 1): number {
    const home = random.chance(0.03) ? anyCountry() : country;
    const [from, to] = [COUNTRY_STARTS[home] ?? 0, COUNTRY_STARTS[home + 1] ?? 1];
    const cohort = Math.min(15, Math.max(0, Math.floor(era * 16 + (random.next() - 0.5) * 4)));
    const pool = Math.max(1, Math.floor(Math.floor((to - from) * personIds.length) / 32));
    let rank: number;
    // A handful of people hold about a thousand credits each.
    if (random.chance(0.012)) rank = random.zipf(Math.min(4, pool), 1);
    else if (random.chance(0.2 / fame)) rank = random.below(pool);
    else rank = random.zipf(pool, Math.max(2, pool / (900 * fame)));
    const position = Math.floor(from * personIds.length) + (cohort * 2 + trade) * pool + rank;
    return personIds[(position * SCATTER) % personIds.length] as number;
  }

  return (production) => {
    const { fame, feature } = production;
    const country = fame > 2 && random.chance(0.6) ? 0 : anyCountry();
    const acted = random.chance(feature ? 0.7 : 0.45);
    const rows: string[] = [];
    const castSize = !acted ? random.below(6) : random.chance(feature ? 0.6 : 0.2) ? 10 : 1 + random.below(9);
    for (let left = castSize; left > 0; left--) {
      // As in the dumps, a few credits name a person whom name.basics lacks.
      const key = random.chance(0.0001) ? 19_000_000 + random.below(900_000) : hire(country, production, 0);
      const id = formatId('person', key);
      if (!acted) rows.push(`${id}\t${random.chance(0.04) ? 'archive_footage' : 'self'}\t${NULL}\t["Self"]`);
      else {
        do
          rows.push(
            `${id}\t${key % 5 < 3 ? 'actor' : 'actress'}\t${NULL}\t${random.chance(0.2) ? NULL : names.characters()}`,
          );
        while (random.chance(0.035));
      }
    }
    for (let left = random.below(feature ? 13 : 8); left > 0; left--) {
      const role = random.pick(CREW);
      rows.push(
        `${formatId('person', hire(country, production, 1))}\t${role}\t${random.chance(0.45) ? role : NULL}\t${NULL}`,
      );
    }
    return rows;
  };
}
