// A database, an API or a command is collected into a file, which is then loaded as any other file is.
import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import prettyMs from 'pretty-ms';
import type { Contract } from '../../sources/contract.ts';
import { readVariables } from '../../sources/variables.ts';
import { StepFailure } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import type { Collection, Collector, Context, Report } from './collection.ts';

const DEFAULT_TIMEOUT_MS = 30 * 60_000;
/** A longer timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const isCollected = ({ format, command, since }: Contract): boolean =>
  format === 'copy' || format === 'pages' || format === 'answers' || Boolean(command ?? since);

/** Tells a collector from another that is given its name. Variables are left as written, so a new password is no new place. */
export const placeOf = ({ location, command, sourceTable, query }: Contract): string =>
  checksumOf([location, command, sourceTable, query]);

/** Each is imported late, with its libraries, since most builds need none. */
async function collectorOf({ format, command }: Contract): Promise<[Collector, extension: string]> {
  if (command) return [(await import('./command.ts')).collectOutput, format];
  if (format === 'copy') return [(await import('./database/extract.ts')).collectRows, 'tsv'];
  if (format === 'answers') return [(await import('./api/each.ts')).collectAnswers, 'jsonl'];
  const { collectPages, collectReply } = await import('./api/pages.ts');
  return format === 'pages' ? [collectPages, 'jsonl'] : [collectReply, format];
}

/** Writes `output` whole, or throws. The same rows always give the same bytes. */
export async function collect(
  job: Omit<Collection, 'variables'> & Partial<Collection> & { output: string },
  context: Context,
): Promise<Report & { name: string }> {
  const { contract, folder, variables = readVariables(folder), workFolder, output } = job;
  const { name, timeout = DEFAULT_TIMEOUT_MS, each } = contract;
  const [collector, extension] = await collectorOf(contract);
  const limit = new AbortController();
  const late = `${name}: it was stopped after ${prettyMs(timeout)}; if it needs longer, raise timeout in its contract.`;
  // `each` keeps to its time by itself, and succeeds.
  const timer = each
    ? undefined
    : setTimeout(() => limit.abort(new StepFailure(late)), Math.min(timeout, LONGEST_TIMER_MS));
  const signal = AbortSignal.any([context.signal, limit.signal]);
  let report: Report = {};
  async function* content(): AsyncGenerator<Buffer | string> {
    report = yield* collector({ ...job, variables }, { ...context, signal });
  }
  try {
    await mkdir(workFolder, { recursive: true });
    await pipeline(content(), createWriteStream(output, { flush: true, highWaterMark: 1024 * 1024 }));
    return { ...report, name: `${name}.${extension}` };
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
  }
}
