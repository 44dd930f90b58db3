import pg from 'pg';
import { type Login, PIPELINE_ROLES, type PipelineRole } from './roles.ts';

/** A database that is set up: its roles, schemas and logins exist. */
export interface Database {
  urls: Record<Login, string>;
  /** A folder on the disk that holds it, when that is on this machine. */
  folder?: string;
}

export type Queryable = pg.ClientBase | pg.Pool;

// Keys, counts and ratings all fit a double, and JSON wants them as numbers.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

const DEFAULTS = { types, application_name: 'moviesgraph', connectionTimeoutMillis: 10_000, keepAlive: true };

// A dropped connection also fails the query in flight, which is where it is handled.
function ignoreDrop(): void {}

export async function connect(url: string, config: pg.ClientConfig = {}): Promise<pg.Client> {
  const client = new pg.Client({ ...DEFAULTS, connectionString: url, ...config });
  client.on('error', ignoreDrop);
  await client.connect().catch((error: unknown) => {
    // When the driver itself gives up, as for want of a password, it leaves the socket open for a minute.
    void client.end();
    throw error;
  });
  return client;
}

export function createPool(url: string, config: pg.PoolConfig = {}): pg.Pool {
  const pool = new pg.Pool({ ...DEFAULTS, connectionString: url, ...config });
  pool.on('error', ignoreDrop);
  pool.on('connect', (client) => client.on('error', ignoreDrop));
  return pool;
}

/** The owner's URL, acting as one pipeline role. The server stops its SQL within a second of the client's death. */
export function urlAs(database: Database, role: PipelineRole): string {
  const url = new URL(database.urls.owner);
  const options = `-c role=${PIPELINE_ROLES[role]} -c client_connection_check_interval=1s -c statement_timeout=0`;
  url.searchParams.set('options', `${url.searchParams.get('options') ?? ''} ${options}`.trim());
  return url.href;
}

/** Aborting closes the connection, which ends the work's SQL and its transaction, and throws the signal's reason. */
export async function closeOnAbort<Client extends Pick<pg.Client, 'end'>, T>(
  client: Client,
  work: (client: Client) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const close = (): Promise<void> => client.end();
  signal?.addEventListener('abort', close);
  try {
    signal?.throwIfAborted();
    return await work(client);
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', close);
  }
}

/** Lends a connection for one piece of work, or until the signal aborts. */
export async function withClient<T>(
  url: string,
  work: (client: pg.Client) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const client = await connect(url);
  return closeOnAbort(client, work, signal).finally(() => client.end());
}

export async function inTransaction<T>(client: pg.ClientBase, work: () => Promise<T>): Promise<T> {
  await client.query('begin');
  try {
    const result = await work();
    await client.query('commit');
    return result;
  } catch (error) {
    await client.query('rollback').catch(ignoreDrop);
    throw error;
  }
}
