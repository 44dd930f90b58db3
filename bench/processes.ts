import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { ask } from './http.ts';

export const BIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

export interface Job {
  pid: number;
  /** What it printed on stdout. Rejects unless it exits 0. */
  output: Promise<string>;
}

export interface Server {
  pid: number;
  url: string;
  /** The last address that it printed. */
  consoleUrl: string;
  stop(): Promise<unknown>;
}

function pidOf(child: ChildProcess): number {
  if (child.pid === undefined) throw new Error(`${child.spawnfile} could not be started.`);
  return child.pid;
}

export function startJob(program: string, args: string[], env: NodeJS.ProcessEnv): Job {
  const child = spawn(program, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([stdout, stderr, [code]]) => {
      if (code !== 0) throw new Error(`${args.join(' ')} exited ${code}:\n${stderr}`);
      return stdout;
    },
  );
  return { pid: pidOf(child), output };
}

/** Starts a Node program that prints its address, and waits until `readyPath` answers. Its log is written, then dropped. */
export async function startServer(args: string[], env: NodeJS.ProcessEnv, readyPath: string): Promise<Server> {
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const closed = once(child, 'close');
  const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
  const addresses = String(printed).match(/http:\S+/g) ?? [];
  const [url] = addresses;
  if (!url) throw new Error(`${args.join(' ')} did not start.`);
  for (let attempt = 0; !(await ask(url + readyPath).catch(() => null)); attempt++) {
    if (attempt === 3000) throw new Error(`${url}${readyPath} never answered.`);
    await sleep(20);
  }
  const stop = (): Promise<unknown> => {
    child.kill();
    return closed;
  };
  return { pid: pidOf(child), url, consoleUrl: addresses.at(-1) ?? url, stop };
}
