import type { FastifyInstance } from 'fastify';
import type pg from 'pg';
import { z } from 'zod';
import { readRejects } from '../pipeline/ingest/rejects.ts';
import type { RejectsReport } from './schemas.ts';

const rejectsQuery = z.object({
  source: z
    .string()
    .regex(/^[\w.-]+$/)
    .optional(),
  limit: z.coerce.number().int().min(1).max(500).default(50),
  offset: z.coerce.number().int().min(0).default(0),
});

export async function rejectRoutes(app: FastifyInstance, { pool }: { pool: pg.Pool }): Promise<void> {
  app.get('/rejects', async (request): Promise<RejectsReport> => {
    const page = await readRejects(pool, rejectsQuery.parse(request.query));
    const { rows: loads } = await pool.query('select source, counts from ops.loads order by source');
    return { ...page, loads };
  });
}
