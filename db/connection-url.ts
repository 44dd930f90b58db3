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

export const lacksPassword = ({ message }: Error): boolean => message.includes('client password must be');

export function describeConnectionFailure(url: URL, variable: string, error: unknown): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  const causes: Record<string, string> = {
    ECONNREFUSED: 'nothing is listening there',
    ETIMEDOUT: 'it does not answer',
    ENOTFOUND: 'no host has that name',
    EAI_AGAIN: 'its name could not be looked up',
  };
  const cause = lacksPassword(error as Error)
    ? 'it wants a password, and the URL has none'
    : (causes[code ?? ''] ?? message);
  return new Error(`Cannot open the database that ${variable} names, at ${url.host}: ${cause}.`, { cause: error });
}
