// The guard of all that is private: the console, and users' lists.
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { isLoopback } from '../../core/loopback.ts';

export const PRIVATE_HEADERS = { 'cache-control': 'private, no-store', 'cross-origin-resource-policy': 'same-origin' };

/**
 * Another site can point a name of its own at this machine, and then counts as the server's origin. So only names
 * that no site controls are answered. The port is ignored, since a container's or a tunnel's may differ.
 */
function isOwnName(name: string, boundHost: string): boolean {
  if (isLoopback(name) || name === boundHost.toLowerCase()) return true;
  return !isLoopback(boundHost) && (isIP(name) !== 0 || name === hostname().toLowerCase());
}

/** Whether the request comes from one of the server's own pages, from a link that was followed, or from no page. */
export function isSameOrigin({ method, headers }: IncomingMessage, boundHost = 'localhost'): boolean {
  const own = URL.parse(`http://${headers.host}`);
  if (!own || !isOwnName(own.hostname.replace(/^\[|\]$/g, ''), boundHost)) return false;
  const isLink = method === 'GET' && headers['sec-fetch-dest'] === 'document';
  if (headers['sec-fetch-site']?.endsWith('-site') && !isLink) return false;
  return headers.origin === undefined || URL.parse(headers.origin)?.host === own.host;
}
