import { setTimeout as sleep } from 'node:timers/promises';
import pRetry, { type RetryContext } from 'p-retry';
import type { Headers } from 'undici';
import { parseJson } from '../../../../tables/json.ts';
import { excerpt } from '../../../../tables/table-error.ts';
import { StepFailure } from '../../../step.ts';
import type { Collection, Context } from '../collection.ts';
import type { Address } from '../locate.ts';
import { prepareRequest, statusFailure, watchTransfer } from '../request.ts';

const RETRIES = 4;
const LONGEST_WAIT_MS = 15 * 60_000;
/** A reply is held in memory. */
const MAX_REPLY_BYTES = 64e6;

export interface Reply {
  /** After any redirects. */
  url: string;
  status: number;
  headers: Headers;
  bytes: Buffer;
}

export interface Client {
  /** A status among `absent` gives a reply with no bytes. */
  get(url: string, label: string, absent?: number[]): Promise<Reply>;
  close(): Promise<void>;
}

/** Asks one API at its contract's rate. Each request is retried by itself, so a failure does not repeat earlier ones. */
export async function openClient(collection: Collection, address: Address, { signal, log }: Context): Promise<Client> {
  const { contract, stallMs, firstRetryMs = 1000 } = collection;
  const { name: source, rate = Infinity, format } = contract;
  const accept = /^(pages|answers|json)$/.test(format) ? 'application/json' : '*/*';
  const { request, close } = await prepareRequest(address.location, { accept, ...address.headers });
  let nextTurn = 0;

  async function attempt(url: string, label: string, absent: number[]): Promise<Reply> {
    // A wait that one request is told to make holds back the others too.
    while (performance.now() < nextTurn) await sleep(nextTurn - performance.now(), null, { signal });
    nextTurn = performance.now() + 1000 / rate;
    return watchTransfer({ source, label, stallMs }, signal, async (signal, onBytes) => {
      const response = await request({ 'accept-encoding': 'gzip' }, signal, { url });
      const isAbsent = absent.includes(response.status);
      if (!response.ok && !isAbsent) throw statusFailure({ source, label }, response);
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        onBytes(chunk.length);
        size += chunk.length;
        if (size > MAX_REPLY_BYTES)
          throw new StepFailure(`${source}: the reply from ${label} is over ${MAX_REPLY_BYTES / 1e6} MB.`);
        if (!isAbsent) chunks.push(chunk);
      }
      return { url: response.url, status: response.status, headers: response.headers, bytes: Buffer.concat(chunks) };
    });
  }

  function shouldRetry({ error, attemptNumber }: RetryContext): boolean {
    if (!(error instanceof StepFailure && error.details.transient)) return false;
    const waitMs = Math.max(error.details.retryAfterMs ?? 0, firstRetryMs * 2 ** (attemptNumber - 1));
    if (waitMs > LONGEST_WAIT_MS) return false;
    log('warn', `${error.message} Trying again in ${Math.ceil(waitMs / 1000)} s.`);
    nextTurn = Math.max(nextTurn, performance.now() + waitMs);
    return true;
  }

  const get: Client['get'] = (url, label, absent = []) =>
    pRetry(() => attempt(url, label, absent), { retries: RETRIES, minTimeout: 0, shouldRetry, signal }).catch(
      (error) => {
        // It has had its retries, so the step is not to have more.
        throw error instanceof StepFailure && !signal.aborted ? new StepFailure(error.message) : error;
      },
    );
  return { get, close };
}

/** Undefined for a reply with no content. */
export function parseReply({ contract }: Collection, label: string, bytes: Uint8Array): unknown {
  const text = new TextDecoder(contract.encoding).decode(bytes).trim();
  const body = parseJson(text);
  if (body !== undefined || !text) return body;
  throw new StepFailure(`${contract.name}: the reply from ${label} is not JSON: it starts "${excerpt(text, 80)}".`);
}
