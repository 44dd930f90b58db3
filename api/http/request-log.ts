import { randomBytes } from 'node:crypto';
import { type FastifyReply, type FastifyRequest, LogController } from 'fastify';

/** One line per request, where Fastify writes two. */
export class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(error: Error | null | undefined, request: FastifyRequest, reply: FastifyReply): void {
    const { method, url, ip } = request;
    const ms = Math.round(reply.elapsedTime * 10) / 10;
    request.log.info({ method, url, ip, status: reply.statusCode, ms, err: error ?? undefined }, 'request');
  }
}

// Unique across processes, and cheaper than a UUID each.
const PROCESS_ID = randomBytes(4).toString('hex');
let requests = 0;
export const nextRequestId = (): string => `${PROCESS_ID}-${(++requests).toString(36)}`;
