import { z } from 'zod';
import type { LiveCatalogue } from '../catalogue/live-catalogue.ts';
import type { Api } from '../http/api.ts';
import { problemResponse } from '../http/openapi.ts';

const Health = z.object({ status: z.literal('ok') }).describe('All is well.');
const RESPONSES = { 200: Health, 431: problemResponse('The URL and headers are too large.') };

export async function healthRoutes(api: Api, { live }: { live: LiveCatalogue }): Promise<void> {
  api.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
  });

  api.get(
    '/healthz',
    {
      schema: {
        operationId: 'checkHealth',
        summary: 'Whether the process is alive',
        description: 'Answers even without a database, since restarting the server would not bring one back.',
        tags: ['service'],
        response: RESPONSES,
      },
    },
    async () => ({ status: 'ok' as const }),
  );

  api.get(
    '/readyz',
    {
      schema: {
        operationId: 'checkReadiness',
        summary: 'Whether a catalogue is being served',
        description:
          'For a load balancer. It reports the last look at the database, which on a server in use is at most a second old.',
        tags: ['service'],
        response: { ...RESPONSES, 503: problemResponse('Not ready; `detail` says why.') },
      },
    },
    async () => {
      await live.assertReady();
      return { status: 'ok' as const };
    },
  );
}
