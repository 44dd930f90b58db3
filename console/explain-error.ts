import type { FastifyError } from 'fastify';
import { notFound, ProblemError } from '../api/http/problem.ts';
import { UnknownBatch } from '../pipeline/ingest/ledger/batches.ts';
import { isLostConnection, NothingToDo } from '../pipeline/runs/faults.ts';
import { UnknownRun } from '../pipeline/runs/record/history.ts';
import type { Redact } from '../pipeline/runs/redact.ts';

export const conflict = (detail: string): ProblemError => new ProblemError(409, 'conflict', detail);

/** Gives the pipeline's errors their status. Unlike the API's public, an operator is told the cause of a fault. */
export function explainError(error: FastifyError, redact: Redact): Error {
  if (error instanceof ProblemError || error.statusCode) return error;
  const { message } = error;
  if (error instanceof UnknownRun || error instanceof UnknownBatch) return notFound(message);
  if (error instanceof NothingToDo) return conflict(message);
  if (isLostConnection(error)) {
    return new ProblemError(
      503,
      'database-unavailable',
      'The database does not answer. The console resumes when it does.',
    );
  }
  return new ProblemError(500, 'internal', redact(message));
}
