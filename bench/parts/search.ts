import { formatId } from '../../core/ids.ts';
import { withClient } from '../../db/connections.ts';
import { searchBaseline } from '../baseline/queries.ts';
import { drawPeople, drawSearches, random } from '../draws.ts';
import { ask } from '../http.ts';
import { millisecondsOf, percentile } from '../measure.ts';
import { compare, show } from '../report.ts';
import type { Rig } from '../rig.ts';
import { TURNS, takeTurns } from '../take-turns.ts';

export const QUERIES = 2000;
export const SEARCH_MARTS = ['titles', 'people', 'search_words', 'search_titles'];
const MARTS = { ours: SEARCH_MARTS, baseline: ['titles', 'people'] };

export const searchOurs =
  (api: string) =>
  (text: string): Promise<string> =>
    ask(`${api}/search?q=${encodeURIComponent(text)}&limit=10`);

export async function timeEach(queries: string[], search: (text: string) => Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  for (const text of queries) times.push(await millisecondsOf(() => search(text)));
  return times;
}

export async function compareSearch(rig: Rig, api: string): Promise<void> {
  const [warmUp, queries] = [await drawSearches(rig, QUERIES), await drawSearches(rig, QUERIES)];
  const search = searchOurs(api);
  const { ours: quiet, baseline } = await withClient(rig.urls.baseline, (client) => {
    const searches = { ours: search, baseline: (text: string) => searchBaseline(client, text) };
    return takeTurns(
      rig,
      MARTS,
      (side) => timeEach(warmUp, searches[side]),
      (side, turn) =>
        timeEach(
          queries.filter((_, at) => at % TURNS === turn),
          searches[side],
        ),
    );
  });
  compare('Search, p50', 'ms', percentile(quiet, 50), percentile(baseline, 50), 3);
  compare('Search, p99', 'ms', percentile(quiet, 99), percentile(baseline, 99), 5);

  const [people, fresh] = [await drawPeople(rig, 5000), await drawSearches(rig, QUERIES)];
  const anyone = (): string => formatId('person', random.pick(people));
  const paths = (): string => `${api}/paths?from=${anyone()}&to=${anyone()}`;
  const distances = (): string => `${api}/people/${anyone()}/distances`;
  await rig.warm('ours', MARTS.ours);
  let searching = true;
  const others = [paths, paths, distances, distances].map(async (next) => {
    while (searching) await ask(next());
  });
  const busy = await timeEach(fresh, search).finally(() => {
    searching = false;
  });
  await Promise.all(others);
  show(
    'Search, p99, while four clients ask for paths and distances',
    'ms',
    percentile(busy, 99),
    3 * percentile(quiet, 99),
  );
}
