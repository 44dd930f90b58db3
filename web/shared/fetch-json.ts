const UNREACHABLE = 0;
const TIMED_OUT = 408;
/** Longer than the API lets any of its own work take. */
const PATIENCE_MS = 20_000;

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

/** Whether the same request may succeed if it is sent again. */
export const mayPass = (error: unknown): boolean =>
  error instanceof RequestError && (error.status < 400 || error.status === TIMED_OUT || error.status >= 429);

/** Whether the server has answered, and would give the same answer again. */
export const isRefusal = (error: unknown): boolean => error instanceof RequestError && !mayPass(error);

type QueryValue = string | number | boolean | readonly string[] | null | undefined;

export interface JsonRequest extends RequestInit {
  /** Lists are joined with commas. Empty values are left out. */
  query?: Record<string, QueryValue>;
  /** A body to send as JSON; the method then defaults to POST. */
  json?: unknown;
  /** A request that only reads is given up if it takes too long. By default, that is one without a method or body. */
  onlyReads?: boolean;
}

export function withQuery(path: string, query: Record<string, QueryValue>): string {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value ?? '')]);
  const search = new URLSearchParams(pairs.filter(([, value]) => value !== '')).toString();
  return search ? `${path}${path.includes('?') ? '&' : '?'}${search}` : path;
}

/** Each is told the ETag of every reply that has one. */
export const tagListeners = new Set<(tag: string) => void>();

async function readReply<Reply>(response: Response): Promise<Reply> {
  const tag = response.headers.get('etag');
  if (tag) for (const listener of tagListeners) listener(tag);
  if (response.ok) return response.status === 204 ? (undefined as Reply) : response.json();

  // A proxy's error page is not a problem document.
  const problem = await response.json().catch(() => ({}));
  const message = problem.detail ?? problem.title ?? `The server answered ${response.status}. Try again in a moment.`;
  throw new RequestError(message, response.status, problem);
}

export async function fetchJson<Reply>(path: string, request: JsonRequest = {}): Promise<Reply> {
  const { query = {}, json, onlyReads = !request.method && json === undefined, ...init } = request;
  const body = json !== undefined && {
    method: init.method ?? 'POST',
    body: JSON.stringify(json),
    headers: { 'content-type': 'application/json', ...init.headers },
  };
  const patience = onlyReads ? AbortSignal.timeout(PATIENCE_MS) : undefined;
  const signal = AbortSignal.any([init.signal, patience].flatMap((each) => each ?? []));
  try {
    return await readReply(await fetch(withQuery(path, query), { ...init, ...body, signal }));
  } catch (error) {
    if (error instanceof RequestError || init.signal?.aborted) throw error;
    if (patience?.aborted) throw new RequestError('The server took too long to answer.', TIMED_OUT);
    const remedy = 'Check your connection and that MoviesGraph is running, then try again.';
    throw new RequestError(`The server cannot be reached. ${remedy}`, UNREACHABLE);
  }
}
