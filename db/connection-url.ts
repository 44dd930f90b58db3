import { describeTlsFailure } from './tls.ts';

const EXAMPLE = 'postgresql://user:password@host:5432/database';

/** The URL's text is never quoted back, because it may hold a password. */
export function parseConnectionUrl(text: string, variable: string): URL {
  // A socket URL has a user but no host, which URL refuses; its `host` parameter overrides the one put in here.
  const url = URL.parse(text.trim().replace(/^(\w+:\/\/(?:[^/]*@)?)\//, '$1localhost/'));
  if (url && /^postgres(ql)?:$/.test(url.protocol) && !url.hash && !/%(?![\da-f]{2})/i.test(url.href)) return url;
  throw new Error(`${variable} must look like ${EXAMPLE}, with any special character in the password percent-encoded.`);
}

export function withLogin(base: URL, database: string, name: string, password: string): string {
  const url = new URL(base);
  url.username = encodeURIComponent(name);
  url.password = encodeURIComponent(password);
  url.pathname = encodeURIComponent(database);
  for (const parameter of ['user', 'password']) url.searchParams.delete(parameter);
  return url.href;
}

const UNREACHABLE: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ETIMEDOUT: 'it does not answer',
  EAI_AGAIN: 'its name could not be looked up',
};

/** SQLSTATEs for a refused login, no such database, and no right to open it. */
const REFUSED = /^(28|3D|42501)/;

/** What is wrong with a URL, if the failure is one that waiting will not mend. */
export function faultOfUrl(error: NodeJS.ErrnoException): string | undefined {
  const { code = '', message } = error;
  if (code === 'ENOTFOUND') return 'no host has that name';
  if (message.includes('client password must be')) return 'it wants a password, and the URL has none';
  if (message.includes('unsupported startup parameter')) {
    return `a connection pooler, such as PgBouncer, refuses a setting (${message}); take it out of the URL and PGOPTIONS`;
  }
  // PgBouncer gives every refusal the code of a protocol violation.
  const isRefused = REFUSED.test(code) || /authentication failed|^no such (user|database)/.test(message);
  return describeTlsFailure(error) ?? (isRefused ? message : undefined);
}

export function describeConnectionFailure(url: URL, variable: string, error: unknown): Error {
  const failure = error as NodeJS.ErrnoException;
  const cause = faultOfUrl(failure) ?? UNREACHABLE[failure.code ?? ''] ?? failure.message;
  return new Error(`Cannot open the database that ${variable} names, at ${url.host}: ${cause}.`, { cause: error });
}
