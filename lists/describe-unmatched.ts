import type { Title } from '../api/nodes/schemas.ts';
import { SearchQuery } from '../api/search/schemas.ts';
import { search } from '../api/search/search.ts';
import type { Marts } from '../db/marts.ts';
import { MAX_CANDIDATES } from '../matching/choose-title.ts';
import { loadNodes } from './load-nodes.ts';
import type { Unmatched } from './match-list.ts';
import type { UnmatchedRow } from './schemas.ts';

/** A search costs far more than a match, so only the first rows of a report get one. */
const SEARCHED_ROWS = 50;

/** For a typo, or a name that Letterboxd gives differently: "The Empire Strikes Back" without its "Star Wars". */
async function findLookalikes(marts: Marts, { name, year }: Unmatched): Promise<Title[]> {
  const query = SearchQuery.safeParse({ q: name, type: 'title', limit: MAX_CANDIDATES }).data;
  return (query ? await search(marts, query) : []).flatMap(({ matchedName, ...node }) =>
    node.type === 'title' && (year === null || Math.abs(year - (node.year ?? 0)) <= 1) ? [node] : [],
  );
}

/** Gives each row the titles that it may mean. */
export async function describeUnmatched(marts: Marts | null, unmatched: Unmatched[]): Promise<UnmatchedRow[]> {
  if (!marts) return unmatched.map((row) => ({ ...row, candidates: [] }));
  const nodes = await loadNodes(
    marts,
    unmatched.flatMap(({ candidates }) => candidates),
  );
  const rows: UnmatchedRow[] = [];
  for (const row of unmatched) {
    const namesakes = row.candidates.map(nodes.title);
    const lookalikes = row.id || row.doubtful || rows.length >= SEARCHED_ROWS ? [] : await findLookalikes(marts, row);
    const candidates = new Map([...namesakes, ...lookalikes].map((title) => [title.id, title]));
    rows.push({ ...row, candidates: [...candidates.values()].slice(0, MAX_CANDIDATES) });
  }
  return rows;
}
