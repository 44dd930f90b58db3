const UNREACHABLE = 0;

/** A failed request. Its message is a sentence fit to show. */
export class RequestError extends Error {
  readonly status: number;
  /** The RFC 9457 problem, with any members of its own. */
  readonly problem: Record<string, unknown>;

  constructor(message: string, status: number, problem: Record<string, unknown> = {}) {
    super(message);
    this.status = status;
    this.problem = problem;
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof RequestError && error.status === status;

export const isUnreachable = (error: unknown): boolean => hasStatus(error, UNREACHABLE);

type QueryValue = string | number | boolean | readonly string[] | null | undefined;

export interface JsonRequest extends RequestInit {
  /** Lists are joined with commas. Empty values are left out. */
  query?: Record<string, QueryValue>;
  /** A body to send as JSON; the method then defaults to POST. */
  json?: unknown;
}

export function withQuery(path: string, query: Record<string, QueryValue>): string {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value ?? '')]);
  const search = new URLSearchParams(pairs.filter(([, value]) => value !== '')).toString();
  return search ? `${path}?${search}` : path;
}

export async function fetchJson<Reply>(path: string, { query = {}, json, ...init }: JsonRequest = {}): Promise<Reply> {
  const body = json !== undefined && {
    method: init.method ?? 'POST',
    body: JSON.stringify(json),
    headers: { 'content-type': 'application/json', ...init.headers },
  };
  const response = await fetch(withQuery(path, query), { ...init, ...body }).catch((error: unknown) => {
    if (init.signal?.aborted) throw error;
    const remedy = 'Check your connection and that MoviesGraph is running, then try again.';
    throw new RequestError(`The server cannot be reached. ${remedy}`, UNREACHABLE);
  });
  if (response.ok) return response.status === 204 ? (undefined as Reply) : response.json();

  // A proxy's error page is not a problem document.
  const problem = await response.json().catch(() => ({}));
  const message = problem.detail ?? problem.title ?? `The server answered ${response.status}. Try again in a moment.`;
  throw new RequestError(message, response.status, problem);
}
