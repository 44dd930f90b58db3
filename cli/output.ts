/** Progress and notices. They go to stderr, so that stdout holds only a command's result. */
export function notify(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** A command's result: the data alone under `--json`, else its text for people. */
export function report<T>(options: { json?: boolean }, data: T, toText: (data: T) => string): void {
  process.stdout.write(`${options.json ? JSON.stringify(data, null, 2) : toText(data)}\n`);
}
