// A contract is read by everyone who has the project, so `source add` writes a variable's name in place of a secret.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { parseEnv } from 'node:util';
import { replaceFile } from '../../../db/replace-file.ts';
import { ENV_FILE_NAME, readVariables, type Variables } from '../../sources/variables.ts';
import { URL_PARTS } from '../collect/locate.ts';
import { sqlNameOf } from './sql-name.ts';

const SECRET_NAME = /key|token|secret|pass|pwd|auth(?!or)|sig|credential|session|jwt|access|^(k|t|code|appid)$/i;
const PLAIN_HEADER = /^(accept|content|user-agent)|version$/i;
/** Long, and of letters and digits mixed. */
export const LOOKS_RANDOM = /^(?=.*\d[a-z]).*[a-z\d]{16}|^(?=.*\d[a-z].*\d[a-z].*\d[a-z])[\w-]{24,}$/i;

const readText = (file: string): Promise<string> =>
  readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? '' : Promise.reject(error),
  );

const withLines = (text: string, lines: string[]): string => `${text.replace(/[^\n]$/, '$&\n')}${lines.join('\n')}\n`;

/** A line of `.env`, which has three kinds of quotes and no escapes. */
function envLine([name, value]: [string, string]): string {
  const lines = ['', "'", '"', '`'].map((quote) => `${name}=${quote}${value}${quote}`);
  const line = lines.slice(/^[\w.-]*$/.test(value) ? 0 : 1).find((line) => parseEnv(line)[name as never] === value);
  if (line) return line;
  throw new Error(`A secret holds every kind of quote: put it in the environment, and write \${${name}} in its place.`);
}

/** Gathers the secrets of one new source. */
export class Secrets {
  /** Those that exist already, and the new ones. */
  readonly variables: Variables;
  readonly added = new Map<string, string>();
  readonly #source: string;
  readonly #folder: string;

  constructor(source: string, folder: string) {
    this.variables = readVariables(folder);
    this.#source = source;
    this.#folder = folder;
  }

  /** Hides a URL's password, a lone user name on the web, and whatever in its path or query looks like a token. */
  hideInUrl(url: string): string {
    const { scheme, login, place = '', query = '' } = URL_PARTS.exec(url)?.groups ?? {};
    if (!scheme || scheme === 'file://') return url;
    const [user = '', password] = login?.split(/:(.*)/s) ?? [];
    const isToken = scheme.startsWith('http') && (!password || LOOKS_RANDOM.test(user));
    const parts = [
      isToken ? this.#hide('token', decodePercents(user)) : user,
      ...(password === undefined ? [] : [this.#hide('password', decodePercents(password))]),
    ];
    const path = place.replace(/(?<=\/)[^/.#]+(?=[/.#]|$)/g, (step) =>
      LOOKS_RANDOM.test(step) ? this.#hide('path', step) : step,
    );
    const parameters = query.replace(/(?<=[?&])([^=&]+)=([^&#]*)/g, (pair, name: string, written: string) => {
      const isSecret = (SECRET_NAME.test(name) || LOOKS_RANDOM.test(written)) && !/^sslkey$|\{/.test(name + written);
      return isSecret ? `${name}=${this.#hide(name, new URLSearchParams(`v=${written}`).get('v') ?? '')}` : pair;
    });
    return `${scheme}${login === undefined ? '' : `${parts.join(':')}@`}${path}${parameters}`;
  }

  hideInHeader(name: string, value: string): string {
    const [, kind = '', secret = ''] = /^((?:Bearer|Basic|Token) +)?(.*)$/is.exec(value) ?? [];
    return PLAIN_HEADER.test(name) ? value : kind + this.#hide(name, secret);
  }

  /** Hides what follows a flag such as `--token`, and the secrets of any URL. */
  hideInCommand(words: string[]): string[] {
    const isSecretFlag = (word = ''): boolean => /^--[\w-]*(api-?key|token|secret|password)$/i.test(word);
    return words.map((word, at) => {
      const [flag = '', value] = word.split(/=(.*)/s);
      if (isSecretFlag(words[at - 1])) return this.#hide(words[at - 1] as string, word);
      if (value && isSecretFlag(flag)) return `${flag}=${this.#hide(flag, value)}`;
      const [, header, credential = ''] = /^(authorization|[\w-]*(?:key|token)): *(.+)$/is.exec(word) ?? [];
      return header ? `${header}: ${this.hideInHeader(header, credential)}` : this.hideInUrl(word);
    });
  }

  /** Adds the new variables to `.env`, which its owner alone may read and git ignores. Gives the files written. */
  async save(): Promise<string[]> {
    if (this.added.size === 0) return [];
    const lines = [...this.added].map(envLine);
    const [envFile, ignoreFile] = [join(this.#folder, ENV_FILE_NAME), join(this.#folder, '.gitignore')];
    const ignored = await readText(ignoreFile);
    const isIgnored = /^\/?\.env\*?\r?$/m.test(ignored);
    if (!isIgnored) await replaceFile(ignoreFile, withLines(ignored, [ENV_FILE_NAME]), 0o644);
    await replaceFile(envFile, withLines(await readText(envFile), lines), 0o600);
    return isIgnored ? [envFile] : [envFile, ignoreFile];
  }

  #hide(what: string, value: string): string {
    if (value === '' || /\$\{\w+\}/.test(value)) return value;
    const stem = `${this.#source}_${sqlNameOf(what, 30)}`.toUpperCase();
    let name = stem;
    for (let number = 2; (this.variables[name] ?? value) !== value; number++) name = `${stem}_${number}`;
    this.variables[name] = value;
    this.added.set(name, value);
    return `\${${name}}`;
  }
}
