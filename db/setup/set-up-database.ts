import { existsSync } from 'node:fs';
import type pg from 'pg';
import { isLoopback } from '../../core/loopback.ts';
import { describeConnectionFailure, parseConnectionUrl, withLogin } from '../connection-url.ts';
import { connect, type Database, inTransaction } from '../connections.ts';
import { LOCKS } from '../locks.ts';
import type { Reader } from '../roles.ts';
import { claimDatabase } from './claim.ts';
import { ensureLogin, loginName } from './logins.ts';
import { migrate } from './migrations.ts';
import { refuseSharedSessions } from './pooler.ts';
import { ensureGroupRoles } from './roles.ts';
import { ensureSchemas } from './schemas.ts';
import { ensureTrigrams } from './trigrams.ts';

const UNIQUE_VIOLATION = '23505';
const DUPLICATE_OBJECT = '42710';

/** The folder of a server on this machine, where the owner may ask for it. */
async function findFolder(client: pg.ClientBase, { hostname }: URL): Promise<string | undefined> {
  if (!isLoopback(hostname)) return undefined;
  const { rows } = await client.query(`select setting from pg_settings where name = 'data_directory'`);
  const folder: string | undefined = rows[0]?.setting;
  return folder && !folder.startsWith('/proc/') && existsSync(folder) ? folder : undefined;
}

async function setUp(client: pg.ClientBase, owner: URL, api: URL | undefined): Promise<Database> {
  await client.query('select pg_advisory_xact_lock($1)', [LOCKS.setup]);
  const database = await claimDatabase(client);
  await ensureGroupRoles(client, database);
  const trigramSchema = await ensureTrigrams(client);
  await ensureSchemas(client);
  await migrate(client);

  const { rows } = await client.query(
    'select json_object_agg(reader, password) as passwords from ops.reader_passwords',
  );
  const passwords: Record<Reader, string> = rows[0].passwords;
  // The BI login's password is always a random one, so it serves as the key.
  const site = { database, trigramSchema, secret: passwords.bi };
  async function provide(reader: Reader, name: string, password: string): Promise<string> {
    const directUrl = withLogin(owner, database, name, password);
    await ensureLogin(client, { reader, name, password, directUrl }, site);
    return directUrl;
  }

  if (api) {
    const [name, password] = [decodeURIComponent(api.username), decodeURIComponent(api.password)];
    if (!name || !password || api.username === owner.username) {
      throw new Error("API_DATABASE_URL needs a user name and a password of its own, not the owner's.");
    }
    if (name === loginName(database, 'api')) {
      // The operator's choice is kept, or the next command would put the old password back.
      passwords.api = password;
      await client.query(`update ops.reader_passwords set password = $1 where reader = 'api'`, [password]);
    } else await provide('api', name, password);
  }
  const ownApiUrl = await provide('api', loginName(database, 'api'), passwords.api);
  const bi = await provide('bi', loginName(database, 'bi'), passwords.bi);
  return { urls: { owner: owner.href, api: api?.href ?? ownApiUrl, bi }, folder: await findFolder(client, owner) };
}

/** Gives a database its roles, schemas and logins, all or nothing. Safe to repeat, and to run from two processes. */
export async function setUpDatabase(ownerUrl: string, apiUrl?: string): Promise<Database> {
  const owner = parseConnectionUrl(ownerUrl, 'DATABASE_URL');
  const api = apiUrl ? parseConnectionUrl(apiUrl, 'API_DATABASE_URL') : undefined;
  const client = await connect(owner.href).catch((error: unknown) => {
    throw describeConnectionFailure(owner, 'DATABASE_URL', error);
  });
  const attempt = (): Promise<Database> => inTransaction(client, () => setUp(client, owner, api));
  try {
    await refuseSharedSessions(client, owner.href);
    return await attempt();
  } catch (error) {
    // Advisory locks are per database, so the setup of another database may have made the group roles just now.
    if (![UNIQUE_VIOLATION, DUPLICATE_OBJECT].includes((error as pg.DatabaseError).code ?? '')) throw error;
    return await attempt();
  } finally {
    await client.end();
  }
}
