import { matchTitles } from '../../matching/match-titles.ts';
import type { Api } from '../http/api.ts';
import { keysIn, readTitles } from './read-titles.ts';
import { MatchRequest, MatchResults } from './schemas.ts';

/** Room for a thousand long paths. */
const BODY_BYTES = 1024 * 1024;

const schema = {
  operationId: 'matchTitles',
  summary: 'The titles that up to 1,000 names mean',
  description:
    'Joins a media library or a sheet without ids to the catalogue. Send the items of one collection together: a ' +
    'match that is a year off is given up when another item names that title. It changes nothing.',
  tags: ['search'],
  body: MatchRequest,
  response: { 200: MatchResults },
};

export async function matchRoutes(api: Api): Promise<void> {
  api.post('/match', { schema, bodyLimit: BODY_BYTES }, async ({ catalogue, body }) => {
    const wanted = body.items.map(({ name, year = null, kind = null }) => ({ name, year, kind }));
    const matches = await matchTitles(catalogue, wanted);
    const titleOf = await readTitles(catalogue, matches.flatMap(keysIn));
    return {
      results: matches.map(({ status, exact, key, candidates }) => ({
        status,
        exact,
        node: key === null ? null : titleOf(key),
        candidates: candidates.map(titleOf),
      })),
    };
  });
}
