import fc from 'fast-check';
import { formatId } from '../../core/ids.ts';

export const tt = (key) => formatId('title', key);
export const nm = (key) => formatId('person', key);

export const ROLES = ['actor', 'actress', 'director'];

export const titleFields = {
  kind: fc.constantFrom('movie', 'movie', 'tvSeries', 'tvMovie'),
  genres: fc.constantFrom(null, 'Drama', 'Drama,Sci-Fi', 'Comedy,Drama', 'Sci-Fi'),
  year: fc.constantFrom(null, 1980, 1990, 1999, 2000, 2010),
  votes: fc.constantFrom(0, 10, 10, 500, 90_000),
  rating: fc.constantFrom(5, 7.1, 7.3, 8.7),
};

export const sometimes = (arbitrary) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, { arbitrary, weight: 1 });
export const someOf = (...values) => sometimes(fc.subarray(values, { minLength: 1 }));
export const anyFilters = fc.record({
  roles: someOf(...ROLES),
  kinds: someOf('movie', 'tvSeries', 'short'),
  genres: someOf('Drama', 'Sci-Fi', 'Western'),
  yearFrom: sometimes(fc.constantFrom(1980, 1990)),
  yearTo: sometimes(fc.constantFrom(2000, 2010)),
  minVotes: sometimes(fc.constantFrom(10, 11)),
  minRating: sometimes(fc.constantFrom(7.1, 7.3)),
});

function titlePasses(title, { kinds, genres, yearFrom, yearTo, minVotes, minRating }) {
  return (
    (!kinds || kinds.includes(title.kind)) &&
    (!genres || genres.some((genre) => title.genres?.split(',').includes(genre))) &&
    (!yearFrom || (title.year !== null && title.year >= yearFrom)) &&
    (!yearTo || (title.year !== null && title.year <= yearTo)) &&
    (!minVotes || title.votes >= minVotes) &&
    (!minRating || (title.votes > 0 && title.rating >= minRating))
  );
}

export const naiveTitles = (titles, filters) =>
  new Set(titles.filter((title) => titlePasses(title, filters)).map(({ id }) => tt(id)));

/** The oracle: each id's neighbours under some filters, worked out the plain way from a snapshot's rows. */
export function naiveNeighbours({ titles, credits }, filters = {}, exempt = []) {
  const passing = naiveTitles(titles, filters);
  const edges = credits
    .filter(({ role }) => !filters.roles || filters.roles.includes(role))
    .map(({ title, person }) => [tt(title), nm(person)])
    .filter(([title]) => passing.has(title) || exempt.includes(title))
    .filter((ends) => !ends.some((end) => filters.avoid?.includes(end)));
  return (id) => [...new Set(edges.filter((ends) => ends.includes(id)).map(([a, b]) => (a === id ? b : a)))];
}

/** Lists every shortest path from `from`, by the id it ends at. */
export function naivePaths(neighboursOf, from) {
  const found = new Map([[from, [[from]]]]);
  for (let level = [[from]]; level.length > 0; ) {
    level = level.flatMap((path) => neighboursOf(path.at(-1)).flatMap((id) => (found.has(id) ? [] : [[...path, id]])));
    for (const path of level) found.set(path.at(-1), [...(found.get(path.at(-1)) ?? []), path]);
  }
  return found;
}
