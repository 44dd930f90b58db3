import type { FastifyReply, FastifyRequest } from 'fastify';
import { isDirectLoopback } from '../api/http/direct-request.ts';
import { ProblemError } from '../api/http/problem.ts';

// Another site can point a name of its own at 127.0.0.1, but the browser then sends that name as the Host.
const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/i;

/** The `onRequest` hook of every route that touches a list. */
export async function keepPrivate(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  reply.header('cache-control', 'private, no-store').header('cross-origin-resource-policy', 'same-origin');
  const { host = '', origin = `http://${host}` } = request.headers;
  if (!isDirectLoopback(request.raw) || !LOOPBACK_HOST.test(host) || origin !== `http://${host}`) {
    throw new ProblemError(
      403,
      'private',
      'Lists are private. Open MoviesGraph at localhost, on the machine that runs it and through no proxy.',
    );
  }
}
