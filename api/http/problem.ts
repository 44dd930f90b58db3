import { STATUS_CODES } from 'node:http';
import type { Problem } from './schemas.ts';

type FieldErrors = NonNullable<Problem['errors']>;

/** An error whose message is meant for the client. Throw it from any route. */
export class ProblemError extends Error {
  readonly status: number;
  readonly code: string;
  readonly errors: FieldErrors | undefined;

  constructor(status: number, code: string, detail: string, errors?: FieldErrors) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  toProblem(requestId?: string): Problem {
    const { status, code, errors, message: detail } = this;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, detail, code, errors, requestId };
  }
}

export function invalidFields(errors: FieldErrors): ProblemError {
  const detail = errors.map(({ field, message }) => `${field}: ${message}.`).join(' ');
  return new ProblemError(400, 'invalid-request', detail, errors);
}

export const invalidField = (field: string, message: string): ProblemError => invalidFields([{ field, message }]);

export const notFound = (detail: string): ProblemError => new ProblemError(404, 'not-found', detail);

export const overloaded = (): ProblemError =>
  new ProblemError(503, 'overloaded', 'The server is too busy. Try again in a moment.');
