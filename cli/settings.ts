import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';

/** What every command accepts. */
export interface CommonOptions {
  dataDir: string;
  config?: string;
}

export interface ReportOptions extends CommonOptions {
  json?: boolean;
}

export interface ServerOptions {
  host: string;
  port: number;
  rateLimit: number;
  trustProxy?: string;
  logLevel?: string;
}

export interface ConsoleOptions {
  port: number;
  consoleHost: string;
  consolePort?: number;
}

export const wholeNumber =
  (min: number, max: number, advice = `Give a whole number from ${min} to ${max}.`) =>
  (text: string): number => {
    const number = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (number >= min && number <= max) return number;
    throw new InvalidArgumentError(advice);
  };

export const parsePort = wholeNumber(0, 65_535);

/** A parser for the number of a run or a batch. */
export const serialNumber = (thing: string, command: string): ((text: string) => number) =>
  wholeNumber(0, 999_999_999, `Give the number of ${thing}, as "${command}" lists it.`);

/** An empty host would mean every address of the machine, and an empty path the current folder. */
export function parseText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

const parsePath = (path: string): string => resolve(parseText(path));

function parseProxies(text: string): string {
  const isProxy = (item: string): boolean =>
    isIP(item.replace(/\/[\d.]+$/, '')) !== 0 || ['loopback', 'linklocal', 'uniquelocal'].includes(item);
  if (text.split(',').every((item) => isProxy(item.trim()))) return text;
  throw new InvalidArgumentError('Give addresses or ranges, such as 127.0.0.1,10.0.0.0/8.');
}

/** A line such as `PORT=` in an env file means that the setting is not given. */
export function dropBlankVariables(): void {
  for (const [name, value] of Object.entries(process.env)) {
    if (/^(MOVIESGRAPH_.*|PORT)$/.test(name) && value?.trim() === '') delete process.env[name];
  }
}

export function addCommand(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .addOption(
      new Option('--data-dir <folder>', 'where dumps, lists and the private database are kept')
        .env('MOVIESGRAPH_DATA_DIR')
        .argParser(parsePath)
        .default(envPaths('moviesgraph', { suffix: '' }).data),
    )
    .addOption(new Option('--config <file>', 'the config file').env('MOVIESGRAPH_CONFIG').argParser(parsePath));
}

/** A command that prints its result with `report`. */
export const addReportingCommand = (parent: Command, usage: string, description: string): Command =>
  addCommand(parent, usage, description).option('--json', 'print JSON');

export const allowShrinkOption = (): Option =>
  new Option('--allow-shrink', 'accept what a gate refused, such as a source that has shrunk by over a tenth');

export const portOption = (): Option =>
  new Option('--port <number>', "the explorer's port").env('PORT').argParser(parsePort).default(3000);

export function addServerOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--host <address>', "the explorer's address")
        .env('MOVIESGRAPH_HOST')
        .argParser(parseText)
        .default('127.0.0.1'),
    )
    .addOption(portOption())
    .addOption(
      new Option('--rate-limit <number>', 'requests a minute per client; 0 is off')
        .env('MOVIESGRAPH_RATE_LIMIT')
        .argParser(wholeNumber(0, 1_000_000_000))
        .default(600),
    )
    .addOption(
      new Option('--trust-proxy <addresses>', 'proxies whose forwarded addresses are believed, comma-separated')
        .env('MOVIESGRAPH_TRUST_PROXY')
        .argParser(parseProxies),
    )
    .addOption(
      new Option('--log-level <level>', 'of the JSON log on stderr (default: warn at a terminal, else info)')
        .env('MOVIESGRAPH_LOG_LEVEL')
        .choices(['silent', 'error', 'warn', 'info', 'debug']),
    );
}

export function addConsoleOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--console-host <address>', "the console's address")
        .env('MOVIESGRAPH_CONSOLE_HOST')
        .argParser(parseText)
        .default('127.0.0.1'),
    )
    .addOption(
      new Option('--console-port <number>', "the console's port (default: the port plus one)")
        .env('MOVIESGRAPH_CONSOLE_PORT')
        .argParser(parsePort),
    );
}

/** Port 0 asks the system for any free port, and then so does the console. */
export const consolePortOf = ({ port, consolePort }: ConsoleOptions): number => consolePort ?? (port && port + 1);
