// The baseline's neighbourhood query, prepared, behind a bare Fastify route.
import Fastify from 'fastify';
import { createPool } from '../../db/connections.ts';
import { NEIGHBOURHOOD } from './queries.ts';

const pool = createPool(process.env.DATABASE_URL ?? '');
const server = Fastify().get<{ Params: { id: string } }>(
  '/api/v1/people/:id/neighbourhood',
  async (request) =>
    (await pool.query({ name: 'neighbourhood', text: NEIGHBOURHOOD, values: [request.params.id.slice(2)] })).rows,
);
console.log(await server.listen({ host: '127.0.0.1', port: 0 }));
