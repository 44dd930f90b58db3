import { createInterface } from 'node:readline/promises';

/** Progress and notices. They go to stderr, so that stdout holds only a command's result. */
export function notify(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** A command's result: the data alone under `--json`, else its text for people. */
export function report<T>(options: { json?: boolean }, data: T, toText: (data: T) => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(data, null, 2) : toText(data)}\n`);
}

/** Asks a question of yes or no at the terminal. `usual` is the answer that Enter alone gives. */
export async function confirm(question: string, usual: boolean): Promise<boolean> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await prompt.question(`${question} ${usual ? '[Y/n]' : '[y/N]'} `).finally(() => prompt.close());
  return answer.trim() === '' ? usual : /^y(es)?$/i.test(answer.trim());
}
