import { type Command, Option } from 'commander';
import type { ServeOptions } from '../server/serve.ts';
import type { StartOptions } from '../server/start.ts';
import {
  addCommand,
  addConsoleOptions,
  addServerOptions,
  allowShrinkOption,
  parsePort,
  parseText,
} from '../settings.ts';

export function registerServerCommands(program: Command): void {
  const start = addCommand(program, 'start', 'everything in one: database, catalogue, explorer, API and console')
    .option('--source <source>', 'build from demo, imdb, a folder or the URL of a mirror', parseText)
    .addOption(allowShrinkOption())
    .action(async (options: StartOptions) => (await import('../server/start.ts')).start(options));
  addConsoleOptions(addServerOptions(start));

  addServerOptions(addCommand(program, 'serve', 'the explorer and the API alone'))
    .option('--metrics-host <address>', "the metrics' address", parseText, '127.0.0.1')
    .addOption(new Option('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(parsePort))
    .action(async (options: ServeOptions) => (await import('../server/serve.ts')).serve(options));
}
