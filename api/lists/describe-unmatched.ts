import type { Marts } from '../catalogue/marts.ts';
import type { Title } from '../nodes/schemas.ts';
import { SearchQuery } from '../search/schemas.ts';
import { search } from '../search/search.ts';
import { isAboutYear, MAX_CANDIDATES } from './choose-title.ts';
import { loadNodes } from './load-nodes.ts';
import type { Miss } from './match-list.ts';
import type { UnmatchedRow } from './schemas.ts';

/** A search costs far more than a match, so only the first rows of a report get one. */
const SEARCHED_ROWS = 50;

/** For a typo, or a name that Letterboxd gives differently: "The Empire Strikes Back" without its "Star Wars". */
async function findLookalikes(marts: Marts, { name, year }: Miss): Promise<Title[]> {
  const query = SearchQuery.safeParse({ q: name, type: 'title', limit: MAX_CANDIDATES }).data;
  return (query ? await search(marts, query) : []).flatMap(({ matchedName, ...node }) =>
    node.type === 'title' && isAboutYear(year, node) ? [node] : [],
  );
}

/** Gives each row the titles that it may mean. */
export async function describeUnmatched(marts: Marts | null, misses: Miss[]): Promise<UnmatchedRow[]> {
  if (!marts) return misses.map((miss) => ({ ...miss, candidates: [] }));
  const nodes = await loadNodes(
    marts,
    misses.flatMap(({ candidates }) => candidates),
  );
  const rows: UnmatchedRow[] = [];
  for (const miss of misses) {
    const namesakes = miss.candidates.map(nodes.title);
    const lookalikes =
      miss.id || miss.doubtful || rows.length >= SEARCHED_ROWS ? [] : await findLookalikes(marts, miss);
    const candidates = new Map([...namesakes, ...lookalikes].map((title) => [title.id, title]));
    rows.push({ ...miss, candidates: [...candidates.values()].slice(0, MAX_CANDIDATES) });
  }
  return rows;
}
