import { STATUS_CODES } from 'node:http';
import { unescape as decodePercents } from 'node:querystring';
import { StepFailure } from '../../step.ts';
import { labelOf } from '../origin.ts';

const TRANSIENT_CODES = /^(ECONN|ETIMEDOUT|EPIPE|EAI_AGAIN|ENOTFOUND|E(NET|HOST)|UND_ERR_|HPE_)/;

export function request(url: string, headers: Record<string, string>, signal: AbortSignal): Promise<Response> {
  const { username, password } = new URL(url);
  const login = Buffer.from(decodePercents(`${username}:${password}`)).toString('base64');
  // fetch refuses a URL that holds a login. As a header, it is also dropped on a redirect to another host.
  return fetch(Object.assign(new URL(url), { username: '', password: '' }), {
    signal,
    headers: {
      'user-agent': 'moviesgraph',
      // Ranges count the bytes as stored.
      'accept-encoding': 'identity',
      // Left to itself, fetch adds no-cache to a conditional request, and then many servers never answer 304.
      'cache-control': 'max-age=0',
      ...((username || password) && { authorization: `Basic ${login}` }),
      ...headers,
    },
  });
}

function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : undefined;
}

export function statusFailure(source: string, url: string, { status, headers }: Response): StepFailure {
  return new StepFailure(`${source}: ${labelOf(url)} answered ${status} ${STATUS_CODES[status] ?? 'with an error'}.`, {
    transient: status === 408 || status === 429 || status >= 500,
    retryAfterMs: retryAfterMs(headers.get('retry-after')),
  });
}

/** fetch reports every fault of the network as a TypeError, with the real one as its cause. */
export function networkFailure(source: string, url: string, error: TypeError): StepFailure {
  const { code = '', message } = (error.cause ?? error) as NodeJS.ErrnoException;
  return new StepFailure(`${source}: the download from ${labelOf(url)} failed (${message || code}).`, {
    transient: TRANSIENT_CODES.test(code),
  });
}
