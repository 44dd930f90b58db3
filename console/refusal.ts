import { STATUS_CODES } from 'node:http';
import type { FastifyReply } from 'fastify';
import { ZodError, z } from 'zod';
import { isLostConnection, messageOf, NothingToDo } from '../pipeline/runs/faults.ts';
import { UnknownRun } from '../pipeline/runs/record/history.ts';
import type { Redact } from '../pipeline/runs/redact.ts';

/** A request that the console turns down, with a sentence for the operator. */
export class Refusal extends Error {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

function explain(error: unknown): [status: number, detail: string] {
  if (error instanceof ZodError) return [400, z.prettifyError(error)];
  if (error instanceof UnknownRun) return [404, error.message];
  if (error instanceof NothingToDo) return [409, error.message];
  if (isLostConnection(error)) return [503, 'The database does not answer. The console resumes when it does.'];
  return [(error as Partial<Refusal>).statusCode ?? 500, messageOf(error)];
}

/** Any error, as an RFC 9457 problem. */
export function sendProblem(reply: FastifyReply, error: unknown, redact: Redact): FastifyReply {
  const [status, detail] = explain(error);
  return reply
    .code(status)
    .type('application/problem+json')
    .send({ type: 'about:blank', title: STATUS_CODES[status], status, detail: redact(detail) });
}
