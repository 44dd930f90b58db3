import { STATUS_CODES } from 'node:http';
import { unescape as decodePercents } from 'node:querystring';
import type { Response } from 'undici';
import { causesOf } from '../../../core/causes.ts';
import { StepFailure } from '../../step.ts';
import { labelOf } from '../origin.ts';

const TRANSIENT_CODES = /^(ECONN|ETIMEDOUT|EPIPE|EAI_AGAIN|ENOTFOUND|E(NET|HOST)|UND_ERR_|HPE_)/;
/** How undici reports a proxy's refusal: of a tunnel, or of a plain request without a login. */
const PROXY_STATUS = /^Proxy (?:response|Authentication Required) \((\d+)\)/;

/** Asks for one URL, with these headers besides the usual ones. */
export type Request = (headers: Record<string, string>, signal: AbortSignal) => Promise<Response>;

/** Read as curl reads it: lower case first, and `host:port` alone is an HTTP proxy. Empty when there is none. */
function proxyIn(variable: string): string {
  const text = process.env[variable.toLowerCase()]?.trim() || process.env[variable]?.trim() || '';
  if (text === '') return text;
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (url && /^(https?|socks5):$/.test(url.protocol) && !/#|%(?![\da-f]{2})/i.test(url.href)) return url.href;
  // Not echoed, since it may hold a password.
  throw new StepFailure(`${variable} must look like http://host:port, with any login in it percent-encoded.`);
}

/** Node's own fetch knows no proxy. This one is loaded late, since a build from a folder has no use for it. */
export async function prepareRequest(url: string): Promise<{ request: Request; close(): Promise<void> }> {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxyIn('HTTP_PROXY'),
    httpsProxy: proxyIn('HTTPS_PROXY'),
    // Most proxies open a tunnel only to port 443, so an http:// URL is asked for outright.
    proxyTunnel: false,
  });
  const { username, password } = new URL(url);
  const login = Buffer.from(decodePercents(`${username}:${password}`)).toString('base64');
  // fetch refuses a URL that holds a login. As a header, it is also dropped on a redirect to another host.
  const target = Object.assign(new URL(url), { username: '', password: '' });
  const usual = {
    'user-agent': 'moviesgraph',
    // Ranges count the bytes as stored.
    'accept-encoding': 'identity',
    // Left to itself, fetch adds no-cache to a conditional request, and then many servers never answer 304.
    'cache-control': 'max-age=0',
    ...((username || password) && { authorization: `Basic ${login}` }),
  };
  return {
    request: (headers, signal) => fetch(target, { dispatcher, signal, headers: { ...usual, ...headers } }),
    close: () => dispatcher.destroy(),
  };
}

const isTransientStatus = (status: number): boolean => status === 408 || status === 429 || status >= 500;

const nameStatus = (status: number): string => `${status} ${STATUS_CODES[status] ?? 'with an error'}`;

function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : undefined;
}

export function statusFailure(source: string, url: string, { status, headers }: Response): StepFailure {
  return new StepFailure(`${source}: ${labelOf(url)} answered ${nameStatus(status)}.`, {
    transient: isTransientStatus(status),
    retryAfterMs: retryAfterMs(headers.get('retry-after')),
  });
}

/** fetch reports every fault of the network as a TypeError, with the real one among its causes. */
export function networkFailure(source: string, url: string, error: TypeError): StepFailure {
  const failure = (cause: string, transient: boolean): StepFailure =>
    new StepFailure(`${source}: the download from ${labelOf(url)} failed (${cause}).`, { transient });
  const causes = causesOf(error);
  const status = Number(PROXY_STATUS.exec(causes.at(-1)?.message ?? '')?.[1]);
  if (status) return failure(`the proxy answered ${nameStatus(status)}`, isTransientStatus(status));
  const { code = '', message } = causes[1] ?? (error as NodeJS.ErrnoException);
  return failure(message || code, TRANSIENT_CODES.test(code));
}
