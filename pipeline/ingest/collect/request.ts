import { STATUS_CODES } from 'node:http';
import { unescape as decodePercents } from 'node:querystring';
import type { RequestInit, Response } from 'undici';
import { causesOf } from '../../../core/causes.ts';
import { StepFailure } from '../../step.ts';

const TRANSIENT_CODES = /^(ECONN|ETIMEDOUT|EPIPE|EAI_AGAIN|ENOTFOUND|E(NET|HOST)|UND_ERR_|HPE_)/;
/** How undici reports a proxy's refusal: of a tunnel, or of a plain request without a login. */
const PROXY_STATUS = /^Proxy (?:response|Authentication Required) \((\d+)\)/;

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 20;
/** A reply that brings less than this in `stallMs` has stalled. At 30 s, it is a tenth of a dial-up modem's speed. */
const LEAST_PROGRESS_BYTES = 16 * 1024;

type HeaderValues = Record<string, string>;

/** Asks for the prepared URL, or for the `url` that it led to, with these headers besides the usual ones. */
export type Request = (
  headers: HeaderValues,
  signal: AbortSignal,
  init?: Pick<RequestInit, 'method' | 'body' | 'redirect'> & { url?: string },
) => Promise<Response>;

/** What is being asked for, as a message names it. */
export interface Subject {
  source: string;
  /** The address, without anything secret. */
  label: string;
}

/** Read as curl reads it: lower case first, and `host:port` alone is an HTTP proxy. Empty when there is none. */
function proxyIn(variable: string): string {
  const text = process.env[variable.toLowerCase()]?.trim() || process.env[variable]?.trim() || '';
  if (text === '') return text;
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (url && /^(https?|socks5):$/.test(url.protocol) && !/#|%(?![\da-f]{2})/i.test(url.href)) return url.href;
  // Not echoed, since it may hold a password.
  throw new StepFailure(`${variable} must look like http://host:port, with any login in it percent-encoded.`);
}

/**
 * The URL's login and the `credentials` go to its origin alone, wherever a redirect or a link may lead.
 * Node's own fetch knows no proxy. This one is loaded late, since a build from a folder has no use for it.
 */
export async function prepareRequest(
  url: string,
  credentials: HeaderValues = {},
): Promise<{ request: Request; close(): Promise<void> }> {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxyIn('HTTP_PROXY'),
    httpsProxy: proxyIn('HTTPS_PROXY'),
    // Most proxies open a tunnel only to port 443, so an http:// URL is asked for outright.
    proxyTunnel: false,
  });
  const { origin, username, password } = new URL(url);
  const login = Buffer.from(decodePercents(`${username}:${password}`)).toString('base64');
  const atOrigin = { ...((username || password) && { authorization: `Basic ${login}` }), ...credentials };
  const usual = {
    'user-agent': 'moviesgraph',
    // Ranges count the bytes as stored.
    'accept-encoding': 'identity',
    // Left to itself, fetch adds no-cache to a conditional request, and then many servers never answer 304.
    'cache-control': 'max-age=0',
  };

  // Redirects are followed here, because fetch would take a header such as X-Api-Key along to any host.
  const request: Request = async (headers, signal, { url: first = url, ...init } = {}) => {
    let target = URL.parse(first);
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (!target || !/^https?:$/.test(target.protocol)) throw new TypeError('it leads to what is no web address');
      // fetch refuses a URL that holds a login.
      Object.assign(target, { username: '', password: '' });
      const sent = { ...usual, ...(target.origin === origin && atOrigin), ...headers };
      const response = await fetch(target, { ...init, dispatcher, signal, headers: sent, redirect: 'manual' });
      const location = response.headers.get('location');
      if (!location || !REDIRECTS.includes(response.status) || init.redirect === 'manual') return response;
      await response.body?.cancel();
      target = URL.parse(location, target.href);
    }
    throw new TypeError('it redirects without end');
  };
  return { request, close: () => dispatcher.destroy() };
}

const isTransientStatus = (status: number): boolean => status === 408 || status === 429 || status >= 500;

const nameStatus = (status: number): string => `${status} ${STATUS_CODES[status] ?? 'with an error'}`;

function retryAfterMs(header: string | null): number | undefined {
  if (!header) return undefined;
  const wait = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return wait > 0 ? wait : undefined;
}

export function statusFailure({ source, label }: Subject, { status, headers }: Response): StepFailure {
  return new StepFailure(`${source}: ${label} answered ${nameStatus(status)}.`, {
    transient: isTransientStatus(status),
    retryAfterMs: retryAfterMs(headers.get('retry-after')),
  });
}

/** fetch reports every fault of the network as a TypeError, with the real one among its causes. */
function networkFailure({ source, label }: Subject, error: TypeError): StepFailure {
  const failure = (cause: string, transient: boolean): StepFailure =>
    new StepFailure(`${source}: the download from ${label} failed (${cause}).`, { transient });
  const causes = causesOf(error);
  const status = Number(PROXY_STATUS.exec(causes.at(-1)?.message ?? '')?.[1]);
  if (status) return failure(`the proxy answered ${nameStatus(status)}`, isTransientStatus(status));
  const { code = '', message } = causes[1] ?? (error as NodeJS.ErrnoException);
  return failure(message || code, TRANSIENT_CODES.test(code));
}

/** Runs one attempt at a transfer, which must report its bytes, and ends it if they come too slowly or not at all. */
export async function watchTransfer<T>(
  { stallMs = 30_000, ...subject }: Subject & { stallMs?: number },
  signal: AbortSignal,
  transfer: (signal: AbortSignal, onBytes: (count: number) => void) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const attempt = new AbortController();
  const stalled = `${subject.source}: the download from ${subject.label} stalled for ${stallMs / 1000} s.`;
  const watchdog = setTimeout(() => attempt.abort(new StepFailure(stalled, { transient: true })), stallMs);
  const stop = (): void => attempt.abort(signal.reason);
  signal.addEventListener('abort', stop);
  let bytes = 0;
  try {
    return await transfer(attempt.signal, (count) => {
      bytes += count;
      if (bytes < LEAST_PROGRESS_BYTES) return;
      bytes = 0;
      watchdog.refresh();
    });
  } catch (error) {
    throw error instanceof TypeError ? networkFailure(subject, error) : error;
  } finally {
    clearTimeout(watchdog);
    signal.removeEventListener('abort', stop);
    // Closes the connection of a reply whose body was not wanted.
    attempt.abort();
  }
}
