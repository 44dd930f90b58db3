import pg from 'pg';
import { type Login, PIPELINE_ROLES, type PipelineRole } from './roles.ts';
import { restateTls } from './tls.ts';

/** A database that is set up: its roles, schemas and logins exist. */
export interface Database {
  urls: Record<Login, string>;
  /** A folder on the disk that holds it, when that is on this machine. */
  folder?: string;
}

export const WRONG_PASSWORD = '28P01';

export type Queryable = pg.ClientBase | pg.Pool;

// Keys, counts and ratings all fit a double, and JSON wants them as numbers.
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

const DEFAULTS = { types, application_name: 'moviesgraph', connectionTimeoutMillis: 10_000, keepAlive: true };

// A dropped connection also fails the query in flight, which is where it is handled.
function ignoreDrop(): void {}

/** Our own parameter of a URL. The role is set after connecting, since poolers drop or refuse start-up options. */
const ROLE_PARAMETER = 'moviesgraph_role';

/** The owner's URL, acting as one pipeline role. Only `connect` and `createPool` understand it. */
export function urlAs(database: Database, role: PipelineRole): string {
  const url = new URL(database.urls.owner);
  url.searchParams.set(ROLE_PARAMETER, role);
  return url.href;
}

function openingOf(text: string): { connectionString: string; prepare(client: pg.ClientBase): Promise<void> } {
  const url = new URL(text);
  const role = PIPELINE_ROLES[url.searchParams.get(ROLE_PARAMETER) as PipelineRole];
  restateTls(url);
  return {
    connectionString: url.href,
    async prepare(client) {
      // With the check, the server stops the SQL of a client that has died within a second.
      if (role)
        await client.query(`set role ${role}; set client_connection_check_interval = '1s'; set statement_timeout = 0`);
    },
  };
}

export async function connect(url: string, config: pg.ClientConfig = {}): Promise<pg.Client> {
  const { connectionString, prepare } = openingOf(url);
  const client = new pg.Client({ ...DEFAULTS, connectionString, ...config });
  client.on('error', ignoreDrop);
  try {
    await client.connect();
    await prepare(client);
    return client;
  } catch (error) {
    // When the driver itself gives up, as for want of a password, it leaves the socket open for a minute.
    void client.end();
    throw error;
  }
}

export function createPool(url: string, config: pg.PoolConfig = {}): pg.Pool {
  const { connectionString, prepare } = openingOf(url);
  const onConnect = async (client: pg.ClientBase): Promise<void> => {
    client.on('error', ignoreDrop);
    await prepare(client);
    await config.onConnect?.(client);
  };
  return new pg.Pool({ ...DEFAULTS, connectionString, ...config, onConnect }).on('error', ignoreDrop);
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
