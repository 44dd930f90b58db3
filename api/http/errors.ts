import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { DatabaseUnavailable } from '../../db/marts.ts';
import { LIMITS } from '../limits.ts';
import { ProblemError } from './problem.ts';

export const PROBLEM_TYPE = 'application/problem+json';

function asProblem(error: Error & Partial<FastifyError>): ProblemError {
  if (error instanceof ProblemError) return error;
  if (error instanceof DatabaseUnavailable) return new ProblemError(503, 'database-unavailable', error.message);
  const { statusCode = 500 } = error;
  if (statusCode === 413) return new ProblemError(413, 'too-large', `The body is over ${LIMITS.bodyBytes} bytes.`);
  if (statusCode === 415) return new ProblemError(415, 'invalid-request', 'Send the body as application/json.');
  if (statusCode < 500) return new ProblemError(statusCode, 'invalid-request', error.message);
  return new ProblemError(500, 'internal', "Something went wrong. The server's log has the cause, under requestId.");
}

/** Every error leaves through here, so none can carry a stack trace or SQL. */
export function sendError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const problem = asProblem(error);
  if (problem.status === 500) request.log.error({ err: error }, 'request failed');
  else if (error.cause) request.log.warn({ cause: String(error.cause) }, problem.code);
  if (problem.status === 503) reply.header('retry-after', '1');
  reply
    .code(problem.status)
    .removeHeader('etag')
    .header('cache-control', 'private, no-store')
    .type(PROBLEM_TYPE)
    .send(JSON.stringify(problem.toProblem(request.id)));
}

const LINGER_MS = 1000;
/** Fastify's time for a connection that is kept alive. */
const IDLE_MS = 72_000;

const UNREADABLE: Record<string, ProblemError> = {
  HPE_HEADER_OVERFLOW: new ProblemError(431, 'too-large', `The URL and headers are over ${LIMITS.headBytes} bytes.`),
  ERR_HTTP_REQUEST_TIMEOUT: new ProblemError(408, 'timeout', 'The request took too long to arrive.'),
};
const MALFORMED = new ProblemError(400, 'invalid-request', 'This is not valid HTTP. Percent-encode the URL.');

/** For what Node refuses before there is a request to answer. */
export function refuseUnreadable(error: { code: string }, socket: Socket): void {
  // Node's limit on receiving a request runs from the moment of connecting. A pool may have opened this connection
  // ahead, or its request may be waiting unread while the server is busy, so it gets the time of any idle one.
  if (error.code === 'ERR_HTTP_REQUEST_TIMEOUT' && socket.bytesRead === 0) {
    socket.setTimeout(IDLE_MS);
    return;
  }
  const problem = UNREADABLE[error.code] ?? MALFORMED;
  const body = JSON.stringify(problem.toProblem());
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (!socket.writable) return;
  // Closing with bytes unread would reset the connection, and the client would never see the reply.
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`);
  setTimeout(() => socket.destroy(), LINGER_MS).unref();
}
