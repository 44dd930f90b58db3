import { readNodes } from '../catalogue/catalogue.ts';
import type { Api } from '../http/api.ts';
import { ProblemError } from '../http/problem.ts';
import { Centres } from './schemas.ts';

/** Long enough for a small catalogue to answer its very first request. */
const WAIT_MS = 300;

const schema = {
  operationId: 'getCentres',
  summary: 'The centres of the film world',
  description:
    'The 100 people of the largest component whose mean distance from the rest of it is least. They are worked out ' +
    'once per build, and until then the reply is a 503 with the code `loading`.',
  tags: ['graph'],
  response: { 200: Centres },
};

export async function centreRoutes(api: Api): Promise<void> {
  api.get('/centres', { schema }, async ({ catalogue }) => {
    const centres = await catalogue.centres.want(WAIT_MS);
    if (!centres) throw new ProblemError(503, 'loading', 'The centres are being worked out. Try again in a minute.');
    const nodes = await readNodes(
      catalogue,
      centres.map(({ vertex }) => vertex),
    );
    return { results: centres.map(({ vertex, mean }) => ({ node: nodes.person(vertex), mean })) };
  });
}
