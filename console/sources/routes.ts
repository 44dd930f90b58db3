import { z } from 'zod';
import type { Api } from '../../api/http/api.ts';
import { notFound } from '../../api/http/problem.ts';
import { loadConfig } from '../../pipeline/config.ts';
import { listBatches, type Place, restoreBatch, withdrawBatch } from '../../pipeline/ingest/ledger/batches.ts';
import { setPaused } from '../../pipeline/runs/record/paused-sources.ts';
import type { ConsoleContext } from '../context.ts';
import type { SourcesReport } from '../schemas.ts';
import { listSources } from './list-sources.ts';

const params = z.object({ name: z.string() });
const batchParams = params.extend({ id: z.coerce.number().int() });

export async function sourceRoutes(api: Api, context: ConsoleContext): Promise<void> {
  const { pool, launcher, dataDir, config, source } = context;
  const place = async (): Promise<Place> => ({ ...context, config: await loadConfig(context) });

  async function checkSource(name: string): Promise<void> {
    if (!(await listSources(context)).some((known) => known.name === name))
      throw notFound(`There is no source ${name}.`);
  }

  api.get(
    '/sources',
    async (): Promise<SourcesReport> => ({
      sources: await listSources(context),
      isWorker: Boolean(context.worker),
    }),
  );

  api.post('/sources/:name/fetch', { schema: { params } }, async ({ params: { name } }, reply) => {
    await checkSource(name);
    return reply
      .code(202)
      .send(await launcher.start({ action: 'build', trigger: 'console', dataDir, config, source, only: [name] }));
  });

  for (const action of ['pause', 'resume']) {
    api.post(`/sources/:name/${action}`, { schema: { params } }, async ({ params: { name } }, reply) => {
      await checkSource(name);
      await setPaused(pool, name, action === 'pause');
      return reply.code(204).send();
    });
  }

  api.get('/sources/:name/batches', { schema: { params } }, async ({ params: { name } }) => ({
    batches: await listBatches(await place(), name),
  }));

  for (const [action, change] of Object.entries({ withdraw: withdrawBatch, restore: restoreBatch })) {
    api.post(
      `/sources/:name/batches/:id/${action}`,
      { schema: { params: batchParams } },
      async ({ params: { name, id } }, reply) => {
        await change(await place(), name, id);
        return reply.code(204).send();
      },
    );
  }
}
