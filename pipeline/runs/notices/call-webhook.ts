import pRetry from 'p-retry';
import { causesOf } from '../../../core/causes.ts';
import type { Config } from '../../config.ts';
import { prepareRequest } from '../../ingest/collect/request.ts';
import { isUrl } from '../../ingest/origin.ts';
import { expandVariables, readVariables } from '../../sources/variables.ts';

const TIMEOUT_MS = 10_000;
const RETRIES = 3;

/** Calls one of the config's `notify` addresses, if it is set: with a POST of the body, or else with a GET. */
export async function callWebhook(
  config: Config,
  setting: keyof Config['notify'],
  signal: AbortSignal,
  body?: object,
): Promise<void> {
  const address = config.notify[setting];
  if (!address) return;
  const url = expandVariables(address, readVariables(config.folder), `notify.${setting}`);
  if (!isUrl(url) || !URL.canParse(url)) throw new Error(`notify.${setting} is not an http or https URL.`);
  const { request, close } = await prepareRequest(url);
  // Following a redirect would turn the POST into a GET, and lose the notice in silence.
  const post = body && ({ method: 'POST', body: JSON.stringify(body), redirect: 'manual' } as const);

  async function call(): Promise<void> {
    const limit = AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]);
    const response = await request(post ? { 'content-type': 'application/json' } : {}, limit, post);
    await response.body?.cancel();
    if (!response.ok) throw new Error(`it answered ${response.status}`);
  }

  try {
    await pRetry(call, { retries: RETRIES, minTimeout: 500, signal });
  } catch (error) {
    const cause = causesOf(error).at(-1);
    // The path of a webhook's address is its password, so only the host is named.
    throw new Error(
      `The call to notify.${setting}, on ${new URL(url).host}, failed: ${cause?.message || cause?.code}.`,
    );
  } finally {
    await close();
  }
}
