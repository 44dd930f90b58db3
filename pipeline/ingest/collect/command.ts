import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { unescape as decodePercents } from 'node:querystring';
import { createInterface } from 'node:readline';
import { excerpt } from '../../../tables/table-error.ts';
import { StepFailure } from '../../step.ts';
import type { Collection, Context, Report } from './collection.ts';
import { fillIn } from './locate.ts';

const MAX_LOGGED_LINES = 500;
const LOGIN_VARIABLES = /^((API_)?DATABASE_URL|PG(PASSWORD|PASSFILE|SERVICE|SERVICEFILE|SSLKEY|SSLCERT))$/;
/** A shorter password would be found by chance in variables that have nothing to do with it. */
const SHORTEST_SOUGHT = 8;

/** This process's environment, without MoviesGraph's database logins under any name. */
function environmentOf({ database }: Collection): NodeJS.ProcessEnv {
  const urls = [...Object.values(database?.urls ?? {}), process.env.DATABASE_URL, process.env.API_DATABASE_URL];
  const passwords = urls
    .map((url) => URL.parse(url ?? '')?.password ?? '')
    .flatMap((text) => [text, decodePercents(text)]);
  const secrets = [...urls, ...passwords].flatMap((text) => (text && text.length >= SHORTEST_SOUGHT ? text : []));
  const isLogin = (name: string, value = ''): boolean =>
    LOGIN_VARIABLES.test(name) || secrets.some((secret) => value.includes(secret));
  return Object.fromEntries(Object.entries(process.env).filter(([name, value]) => !isLogin(name, value)));
}

/** Runs a contract's command in the config file's folder. What it prints is the file. */
export async function* collectOutput(collection: Collection, context: Context): AsyncGenerator<Buffer, Report> {
  const { contract, folder, variables, watermark } = collection;
  const { name, command = [] } = contract;
  const [program = '', ...words] = command.map((word) => fillIn(word, variables, name));
  context.signal.throwIfAborted();
  const child = spawn(program, words, {
    cwd: folder ?? undefined,
    env: { ...environmentOf(collection), MOVIESGRAPH_WATERMARK: watermark ?? undefined },
    stdio: ['ignore', 'pipe', 'pipe'],
    // In a process group of its own, so that whatever it starts can be stopped with it.
    detached: true,
  });
  await once(child, 'spawn').catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'ENOENT' ? 'there is no such program' : code === 'EACCES' ? 'it is not executable' : code;
    throw new StepFailure(`${name}: ${command[0]} cannot be run: ${cause}.`);
  });
  const closed = once(child, 'close');

  let [lines, lastLine] = [0, ''];
  createInterface(child.stderr).on('line', (line) => {
    if (!line.trim()) return;
    lastLine = excerpt(line, 2000);
    if (++lines <= MAX_LOGGED_LINES) context.log('info', lastLine);
    else if (lines === MAX_LOGGED_LINES + 1) context.log('info', 'The rest of its messages are left out.');
  });

  function stop(): void {
    try {
      process.kill(-(child.pid as number), 'SIGKILL');
    } catch {
      // All of the group has ended already.
    }
    child.stdout.destroy();
    child.stderr.destroy();
  }
  context.signal.addEventListener('abort', stop);
  try {
    context.signal.throwIfAborted();
    let done = 0;
    for await (const chunk of child.stdout) {
      done += chunk.length;
      context.progress({ done, total: null, unit: 'bytes' });
      yield chunk;
    }
    const [code, signal] = await closed;
    if (code === 0) return {};
    const ending = signal ? `was killed by ${signal}` : `exited with code ${code}`;
    throw new StepFailure(`${name}: ${command[0]} ${ending}${lastLine && `, after saying "${lastLine}"`}.`);
  } finally {
    context.signal.removeEventListener('abort', stop);
    stop();
  }
}
