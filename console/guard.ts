import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { Refusal } from './refusal.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;

/**
 * Another site can point a name of its own at this machine, and then counts as the console's origin. So only names
 * that no site controls are answered. The port is ignored, since a container's or a tunnel's may differ.
 */
function isOwnName(name: string, boundHost: string): boolean {
  if (LOOPBACK.test(name) || name === boundHost.toLowerCase()) return true;
  return !LOOPBACK.test(boundHost) && (isIP(name) !== 0 || name === hostname().toLowerCase());
}

/** Throws unless the request comes from the console's own page, or from no page at all. */
export function refuseOtherSites({ method, headers }: IncomingMessage, boundHost: string): void {
  const own = URL.parse(`http://${headers.host}`);
  if (!own || !isOwnName(own.hostname.replace(/^\[|\]$/g, ''), boundHost)) {
    throw new Refusal(403, 'The console does not answer to that host name. Open it at localhost.');
  }
  const isLink = method === 'GET' && headers['sec-fetch-dest'] === 'document';
  const isOtherSite = headers['sec-fetch-site']?.endsWith('-site') && !isLink;
  const isOtherOrigin = headers.origin !== undefined && URL.parse(headers.origin)?.host !== own.host;
  if (isOtherSite || isOtherOrigin) throw new Refusal(403, 'The console takes no requests from other sites.');
}
