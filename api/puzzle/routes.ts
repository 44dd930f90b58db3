import { hydrateVertices } from '../catalogue/catalogue.ts';
import type { Api } from '../http/api.ts';
import { notFound } from '../http/problem.ts';
import type { Person } from '../nodes/schemas.ts';
import { choosePair } from './choose-pair.ts';
import { Puzzle, PuzzleQuery } from './schemas.ts';

const schema = {
  operationId: 'getPuzzle',
  summary: "A day's puzzle",
  description: 'The same catalogue and date always give the same two people. `/paths` has the solutions.',
  tags: ['graph'],
  querystring: PuzzleQuery,
  response: { 200: Puzzle },
};

export async function puzzleRoutes(api: Api): Promise<void> {
  api.get('/puzzle', { schema }, async ({ catalogue, query }, reply) => {
    const pair = await reply.runJob(choosePair(catalogue.graph, catalogue.summary.bestKnownTitles, query.date));
    if (!pair) throw notFound('There is no puzzle, because no path joins the well-known people of this catalogue.');
    const { nodes } = await hydrateVertices(catalogue, [pair.from, pair.to]);
    return { from: nodes[0] as Person, to: nodes[1] as Person, par: pair.par };
  });
}
