import { z } from 'zod';
import type { Api } from '../../api/http/api.ts';
import { notFound } from '../../api/http/problem.ts';
import { setPaused } from '../../pipeline/schedules/paused-sources.ts';
import type { ConsoleContext } from '../context.ts';
import type { SourcesReport } from '../schemas.ts';
import { listSources } from './list-sources.ts';

const params = z.object({ name: z.string() });

export async function sourceRoutes(api: Api, context: ConsoleContext): Promise<void> {
  const { pool, launcher, dataDir, config, source } = context;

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
}
