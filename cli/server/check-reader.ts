import { describeConnectionFailure, faultOfUrl } from '../../db/connection-url.ts';
import { connect } from '../../db/connections.ts';

const WAIT_MS = 2000;

/** Throws when the reader's URL is wrong. A database that is only away may come back, so that is returned as a notice. */
export async function checkReader(url: URL): Promise<string | null> {
  try {
    await (await connect(url.href, { connectionTimeoutMillis: WAIT_MS })).end();
    return null;
  } catch (error) {
    const failure = describeConnectionFailure(url, 'API_DATABASE_URL', error);
    if (faultOfUrl(error as Error)) throw failure;
    return `${failure.message} The catalogue is served as soon as it answers.`;
  }
}
