import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const USUAL_AUTHORITY = join(homedir(), '.postgresql/root.crt');

/**
 * Restates a URL's TLS settings, written for psql, so that the driver reads them without a warning.
 * Where psql would trust any certificate, as with `sslmode=require`, the certificate is verified all the same.
 */
export function restateTls({ searchParams }: URL): void {
  const mode = searchParams.get('sslmode') ?? process.env.PGSSLMODE;
  const authority =
    searchParams.get('sslrootcert') ??
    process.env.PGSSLROOTCERT ??
    (existsSync(USUAL_AUTHORITY) ? USUAL_AUTHORITY : 'system');
  const isAsked = mode ? /^(allow|prefer|require|verify-ca|verify-full)$/.test(mode) : searchParams.has('sslrootcert');
  if (!isAsked || searchParams.has('uselibpqcompat')) return;

  searchParams.set('sslmode', 'verify-full');
  if (authority === 'system') {
    searchParams.delete('sslrootcert');
    return;
  }
  searchParams.set('sslrootcert', authority);
  // An authority of one's own may vouch for a server whatever its name, as through a tunnel.
  if (mode === 'verify-ca') {
    searchParams.set('sslmode', mode);
    searchParams.set('uselibpqcompat', 'true');
  }
}

const VERIFIED_FORM =
  "end the URL with ?sslmode=verify-full&sslrootcert=FILE, where FILE is the certificate of your host's authority";

/** The cause and the remedy, if TLS is why a connection failed. The remedy works in psql too. */
export function describeTlsFailure({ code = '', message, path }: NodeJS.ErrnoException): string | undefined {
  if (/SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)/.test(code)) {
    return `its certificate is from an authority that is not known here; ${VERIFIED_FORM}`;
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    return `its certificate is for another name, so put that name in the URL (${message.replace(/^.*?altnames: /, '')})`;
  }
  if (/no encryption|SSL off|SSL (connection is )?required|connection is insecure/.test(message)) {
    return `it takes only connections with TLS, or none from this machine; ${VERIFIED_FORM}`;
  }
  if (message.includes('does not support SSL')) return 'it has no TLS; if the network is safe, use sslmode=disable';
  return path ? `the certificate file ${path} cannot be read` : undefined;
}
