import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** What `start` prints when it is up. */
export const ADDRESSES = /Explorer +(http\S+).*Console +(http\S+)\s/s;

/** The developer's own settings must never reach a test. */
export const cleanEnvironment = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^((API_)?DATABASE_URL|PORT|PG.*|HTTPS?_PROXY|https?_proxy|MOVIESGRAPH_(?!POSTGRES_BIN).*)$/.test(name),
    ),
  );

/** Starts the built command. `waitFor` resolves with a pattern's first match in what it prints. */
export function spawnCommand(args, { env = {}, bin = BIN, ...options } = {}) {
  const child = spawn(process.execPath, [bin, ...args], { env: { ...cleanEnvironment(), ...env }, ...options });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      printed[stream] += text;
      child.emit('printed');
    });
  }
  let ended = false;
  const exited = once(child, 'close').then(([code, signal]) => {
    ended = true;
    return { code, signal, ...printed };
  });
  return {
    pid: child.pid,
    printed,
    exited,
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
    async waitFor(pattern) {
      for (;;) {
        const match = pattern.exec(printed.stdout + printed.stderr);
        if (match) return match;
        if (ended) throw new Error(`It ended without printing ${pattern}:\n${printed.stdout}${printed.stderr}`);
        await Promise.race([once(child, 'printed'), exited]);
      }
    },
  };
}
