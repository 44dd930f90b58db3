import type { Api } from './api.ts';

/** A page may ask nothing of another host, except for the pictures that image facts point to. */
export const pagePolicy = (imageHosts: string[]): string =>
  [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    ["img-src 'self' data: blob:", ...new Set(imageHosts)].join(' '),
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');

export const PAGE_POLICY = pagePolicy([]);

// A constant, since @fastify/helmet works its headers out anew for each request. HSTS is for whatever ends TLS.
const HEADERS = {
  'content-security-policy': PAGE_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

export function addSecurityHeaders(api: Api): void {
  api.addHook('onRequest', (_request, reply, done) => {
    reply.headers(HEADERS);
    done();
  });
}
