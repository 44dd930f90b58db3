import { formatId } from '../../core/ids.ts';

export const tt = (key) => formatId('title', key);
export const nm = (key) => formatId('person', key);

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

/** The oracle: each id's neighbours under some filters, worked out the plain way from a snapshot's rows. */
export function naiveNeighbours({ titles, credits }, filters = {}, exempt = []) {
  const passing = new Set(titles.filter((title) => titlePasses(title, filters)).map(({ id }) => tt(id)));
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
