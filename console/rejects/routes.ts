import { z } from 'zod';
import type { Api } from '../../api/http/api.ts';
import { readLatestScans, readRejects } from '../../pipeline/ingest/rejects.ts';
import type { ConsoleContext } from '../context.ts';
import type { RejectsReport } from '../schemas.ts';

const rejectsQuery = z.object({
  source: z
    .string()
    .regex(/^[^\0]+$/, "must be a source's name")
    .optional(),
  limit: z.coerce.number().int().min(1).max(500).default(50),
  offset: z.coerce.number().int().min(0).default(0),
});

export async function rejectRoutes(api: Api, { pool }: ConsoleContext): Promise<void> {
  api.get('/rejects', { schema: { querystring: rejectsQuery } }, async ({ query }): Promise<RejectsReport> => {
    return { ...(await readRejects(pool, query)), scans: await readLatestScans(pool) };
  });
}
