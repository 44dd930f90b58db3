import { notFound, ProblemError } from '../api/http/problem.ts';
import { ListError, UnknownListError } from './list-error.ts';

/** Gives a list's faults their HTTP status, and leaves any other error as it is. */
export function asListProblem(error: unknown): unknown {
  if (error instanceof UnknownListError) return notFound(error.message);
  return error instanceof ListError ? new ProblemError(422, 'unreadable-list', error.message) : error;
}
