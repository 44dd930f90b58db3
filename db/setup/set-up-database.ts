import type pg from 'pg';
import { describeConnectionFailure, parseConnectionUrl, withLogin } from '../connection-url.ts';
import { connect, type Database, inTransaction } from '../connections.ts';
import { LOCKS } from '../locks.ts';
import type { Reader } from '../roles.ts';
import { claimDatabase } from './claim.ts';
import { migrate } from './migrations.ts';
import { ensureGroupRoles, ensureLogin, loginName } from './roles.ts';
import { ensureSchemas } from './schemas.ts';

const UNIQUE_VIOLATION = '23505';
const DUPLICATE_OBJECT = '42710';

async function setUp(client: pg.ClientBase, owner: URL, api: URL | undefined): Promise<Database> {
  await client.query('select pg_advisory_xact_lock($1)', [LOCKS.setup]);
  const database = await claimDatabase(client);
  await ensureGroupRoles(client, database);
  await ensureSchemas(client);
  await migrate(client);

  const urls = { owner: owner.href, api: '', bi: '' };
  const { rows } = await client.query<{ reader: Reader; password: string }>('table ops.reader_passwords');
  for (const { reader, password } of rows) {
    const name = loginName(database, reader);
    // A password that the operator chose for this login is kept, or the next command would put the old one back.
    const chosen = reader === 'api' && api?.username === name ? decodeURIComponent(api.password) : password;
    if (chosen !== password)
      await client.query(`update ops.reader_passwords set password = $1 where reader = 'api'`, [chosen]);
    await ensureLogin(client, database, reader, { name, password: chosen });
    urls[reader] = withLogin(owner, database, name, chosen);
  }
  if (api) {
    const [name, password] = [decodeURIComponent(api.username), decodeURIComponent(api.password)];
    if (!name || !password || api.username === owner.username) {
      throw new Error("API_DATABASE_URL needs a user name and a password of its own, not the owner's.");
    }
    await ensureLogin(client, database, 'api', { name, password });
    urls.api = api.href;
  }
  return { urls };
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
    return await attempt();
  } catch (error) {
    // Advisory locks are per database, so the setup of another database may have made the group roles just now.
    if (![UNIQUE_VIOLATION, DUPLICATE_OBJECT].includes((error as pg.DatabaseError).code ?? '')) throw error;
    return await attempt();
  } finally {
    await client.end();
  }
}
