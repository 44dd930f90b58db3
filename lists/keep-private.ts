import type { FastifyError } from 'fastify';
import type { Api } from '../api/http/api.ts';
import { isDirectLoopback } from '../api/http/direct-request.ts';
import { notFound, ProblemError } from '../api/http/problem.ts';
import { isSameOrigin, PRIVATE_HEADERS } from '../api/http/same-origin.ts';
import type { Problem } from '../api/http/schemas.ts';
import { AmbiguityError, ListError, UnknownListError } from './list-error.ts';
import type { ImportOption } from './schemas.ts';

/** The form shows `detail` beside the field that `option` names, so neither speaks of flags. */
class Question extends ProblemError {
  readonly #option: ImportOption;

  constructor({ doubt, option }: AmbiguityError) {
    super(422, 'unreadable-list', doubt);
    this.#option = option;
  }

  override toProblem(requestId?: string): Problem & { option: ImportOption } {
    return { ...super.toProblem(requestId), option: this.#option };
  }
}

function asProblem(error: FastifyError): Error {
  if (error instanceof UnknownListError) return notFound(error.message);
  if (error instanceof AmbiguityError) return new Question(error);
  return error instanceof ListError ? new ProblemError(422, 'unreadable-list', error.message) : error;
}

/** For every route that touches a list: only the owner's own pages and programs get in, and faults get their status. */
export function keepPrivate(api: Api): void {
  api.addHook('onRequest', async ({ raw }, reply) => {
    reply.headers(PRIVATE_HEADERS);
    if (isDirectLoopback(raw) && isSameOrigin(raw)) return;
    throw new ProblemError(
      403,
      'private',
      'Lists are private. Open MoviesGraph at localhost, on the machine that runs it and through no proxy.',
    );
  });
  api.setErrorHandler((error: FastifyError) => {
    throw asProblem(error);
  });
}
