import { mkdir } from 'node:fs/promises';
import { formatId } from '../../core/ids.ts';
import { createCasting } from './casting.ts';
import { Dump, NULL } from './dump.ts';
import { createNames, type Names } from './names.ts';
import { byWeight, Random } from './random.ts';

const KINDS = byWeight({
  tvEpisode: 770,
  short: 90,
  movie: 60,
  video: 26,
  tvSeries: 24,
  tvMovie: 13,
  tvMiniSeries: 6,
  tvSpecial: 5,
  videoGame: 4,
  tvShort: 1,
  tvPilot: 1,
});
const GENRES = (
  'Drama Comedy Documentary Romance Action Crime Family Thriller Horror Adventure Animation Mystery Music Fantasy ' +
  'History Biography Sci-Fi Reality-TV Talk-Show Sport Musical War Western News Game-Show Film-Noir'
).split(' ');
const TRADES = 'actor actress miscellaneous producer writer director camera_department composer editor'.split(' ');
/** The share of each feature-length kind that is rated. */
const RATED: Record<string, number> = { movie: 0.46, tvSeries: 0.38, tvMiniSeries: 0.37, tvMovie: 0.37 };

type Point = [votes: number, shareReaching: number];
// biome-ignore format: one curve a line
const VOTES: Record<'feature' | 'other', Point[]> = {
  feature: [[5, 1], [100, 0.37], [1e3, 0.12], [1e4, 0.027], [1e5, 0.0052], [1e6, 0.00014], [3e6, 1e-6]],
  other: [[5, 1], [100, 0.19], [1e3, 0.032], [1e4, 0.002], [3e5, 1e-6]],
};

interface Synth {
  folder: string;
  scale: number;
  random: Random;
  names: Names;
  titleIds: Int32Array;
  personIds: Int32Array;
}

function drawVotes(random: Random, curve: Point[]): number {
  const share = Math.max(random.next(), 2e-6);
  const next = curve.findIndex(([, reached]) => reached < share);
  const [[low, lowShare], [high, highShare]] = curve.slice(next - 1) as [Point, Point];
  return Math.floor(low * (high / low) ** (Math.log(share / lowShare) / Math.log(highShare / lowShare)));
}

/** Ids in the dumps' own order: sorted as text, so eight-digit ids fall between seven-digit ones. */
function drawIds(random: Random, shortDensity: number, longDensity: number, longLimit: number): Int32Array {
  const ids: number[] = [];
  for (let id = 1; id < 10_000_000; id++) {
    if (random.chance(shortDensity)) ids.push(id);
    if (id < 1_000_000 || id * 10 >= longLimit) continue;
    for (let digit = 0; digit < 10; digit++) if (random.chance(longDensity)) ids.push(id * 10 + digit);
  }
  return Int32Array.from(ids);
}

async function writeTitles({ folder, scale, random, names, titleIds, personIds }: Synth): Promise<void> {
  const basics = new Dump(
    folder,
    'title.basics',
    'tconst titleType primaryTitle originalTitle isAdult startYear endYear runtimeMinutes genres',
  );
  const principals = new Dump(folder, 'title.principals', 'tconst ordering nconst category job characters');
  const ratings = new Dump(folder, 'title.ratings', 'tconst averageRating numVotes');
  const episodes = new Dump(folder, 'title.episode', 'tconst parentTconst seasonNumber episodeNumber');
  const dumps = [basics, principals, ratings, episodes];
  const cast = createCasting(random, names, personIds);

  // Most episodes share the cast of the title before them.
  let show = { era: 0, genres: NULL, credits: [] as string[] };
  let series = { id: NULL, episodes: 0 };
  for (const [index, key] of titleIds.entries()) {
    const kind = random.pick(KINDS);
    const feature = kind in RATED;
    const votes = random.chance(RATED[kind] ?? 0.1) ? drawVotes(random, feature ? VOTES.feature : VOTES.other) : 0;
    if (kind !== 'tvEpisode' || random.chance(0.3)) {
      const era = random.next();
      const genres = new Set(Array.from({ length: random.below(4) }, () => random.pickSkewed(GENRES, 2)));
      const fame = votes > 20_000 ? 4 : votes > 500 ? 2 : 1;
      show = { era, genres: [...genres].sort().join(',') || NULL, credits: cast({ era, fame, feature }) };
    }
    const id = formatId('title', key);
    if (kind.endsWith('Series')) series = { id, episodes: 0 };
    if (kind === 'tvEpisode' && series.id !== NULL) {
      const place = series.episodes++;
      // Some real episodes have no numbers.
      const numbers = key % 5 === 0 ? [NULL, NULL] : [1 + Math.floor(place / 12), 1 + (place % 12)];
      episodes.add([id, series.id, ...numbers].join('\t'));
    }
    const numbered = kind === 'tvEpisode' && random.chance(0.5);
    const name = numbered ? `Episode #${1 + random.below(9)}.${1 + random.below(200)}` : names.title();
    const year = random.chance(0.12) ? null : 1900 + Math.floor(128 * show.era ** 0.2);
    const ended = kind.endsWith('Series') && year && random.chance(0.45) ? year + random.below(6) : NULL;
    const runtime = random.chance(0.6) ? NULL : 5 + random.below(150);
    const original = feature && random.chance(0.12) ? names.title() : name;
    // Two faults that the real file has carried: a year in isAdult, and credits for a title that is not listed.
    if (random.chance(0.0000005 / scale))
      basics.add([id, kind, name, 0, 2019, NULL, NULL, 'Reality-TV', NULL].join('\t'));
    else if (!random.chance(0.00005)) {
      basics.add(
        [id, kind, name, original, Number(random.chance(0.03)), year ?? NULL, ended, runtime, show.genres].join('\t'),
      );
    }
    if (votes) ratings.add(`${id}\t${(3 + 3.5 * (random.next() + random.next())).toFixed(1)}\t${votes}`);
    for (const [position, credit] of show.credits.entries()) principals.add(`${id}\t${position + 1}\t${credit}`);
    if (index % 4096 === 0) await Promise.all(dumps.map((dump) => dump.flush()));
  }
  await Promise.all(dumps.map((dump) => dump.close()));
}

async function writePeople({ folder, random, names, titleIds, personIds }: Synth): Promise<void> {
  const people = new Dump(
    folder,
    'name.basics',
    'nconst primaryName birthYear deathYear primaryProfession knownForTitles',
  );
  for (const [index, key] of personIds.entries()) {
    const born = random.chance(0.05) ? 1880 + random.below(135) : null;
    const died = born && born < 1945 && random.chance(0.8) ? born + 30 + random.below(50) : NULL;
    const trades = new Set(
      Array.from({ length: random.below(3) + random.below(2) }, () => random.pickSkewed(TRADES, 2)),
    );
    const known = Array.from({ length: random.chance(0.6) ? 1 : random.below(5) }, () =>
      formatId('title', random.pick(titleIds)),
    );
    const name = random.chance(0.000005) ? NULL : names.person();
    people.add(
      [formatId('person', key), name, born ?? NULL, died, [...trades].join(',') || NULL, known.join(',') || NULL].join(
        '\t',
      ),
    );
    if (index % 16_384 === 0) await people.flush();
  }
  await people.close();
}

/** Writes five dumps with the size, order, skew and quirks of IMDb's. Scale 1 has about 100 million principals. */
export async function writeSyntheticSnapshot(folder: string, scale: number, seed: number): Promise<void> {
  await mkdir(folder, { recursive: true });
  const random = new Random(seed);
  const names = createNames(random);
  const titleIds = drawIds(random, 0.55 * scale, 0.23 * scale, 39_000_000);
  const personIds = drawIds(random, 0.85 * scale, 0.8 * scale, 18_100_000);
  const synth = { folder, scale, random, names, titleIds, personIds };
  await writeTitles(synth);
  await writePeople(synth);
}
