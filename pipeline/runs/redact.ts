import { unescape as unescapeQuery } from 'node:querystring';

const MASK = '***';
// Up to the last @, because people leave one unescaped in a password. A lone user name is often a token.
const URL_LOGIN = /(?<=[a-z]:\/\/)[^\s/]+@/gi;
const PASSWORD_SETTING = /(?<=password=)[^\s&"\\]+/gi;
// Masking a shorter password wherever its letters occur would garble every line, and so give it away.
const SHORTEST_MASKED = 6;

export type Redact = (text: string) => string;

function passwordsIn(url: string): string[] {
  const parsed = URL.parse(url);
  if (!parsed) return [];
  return [parsed.password, unescapeQuery(parsed.password), parsed.searchParams.get('password') ?? ''];
}

/** Masks the login of any URL, and the passwords of the given URLs and the given secrets wherever they appear. */
export function createRedactor(urls: string[], secrets: string[] = []): Redact {
  const passwords = [
    ...secrets,
    ...secrets.map(encodeURIComponent),
    ...[...urls, ...secrets].flatMap(passwordsIn),
  ].filter((password) => password.length >= SHORTEST_MASKED);
  return (text) =>
    passwords
      .reduce((masked, password) => masked.replaceAll(password, MASK), text)
      .replace(URL_LOGIN, `${MASK}@`)
      .replace(PASSWORD_SETTING, MASK);
}
