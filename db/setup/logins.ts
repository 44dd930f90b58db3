import { createHmac, hash } from 'node:crypto';
import pg, { escapeIdentifier } from 'pg';
import { connect, WRONG_PASSWORD } from '../connections.ts';
import { READER_ROLES, type Reader } from '../roles.ts';
import { MARK } from './claim.ts';
import { commentOnRole, ensureMember, ensureRole } from './roles.ts';

export interface ReaderLogin {
  reader: Reader;
  name: string;
  password: string;
  /** The login's URL at the owner's address, where no pooler's cache stands in the way. */
  directUrl: string;
}

export interface LoginSite {
  database: string;
  trigramSchema: string;
  /** Known only to those who can read `ops`. */
  secret: string;
}

export function loginName(database: string, reader: Reader): string {
  const plain = /^(?!pg_)\w{1,40}$/.test(database) ? database : hash('sha256', database).slice(0, 16);
  return `${plain}_${reader}_login`;
}

function settingsOf(reader: Reader, { trigramSchema }: LoginSite): string[] {
  const searchPath = (...schemas: string[]): string => `search_path = ${[...new Set([...schemas, trigramSchema])]}`;
  const own = {
    api: [searchPath(), `statement_timeout = '5s'`, `idle_in_transaction_session_timeout = '30s'`, 'jit = off'],
    bi: [searchPath('imdb', 'sandbox', 'public')],
  };
  return ['default_transaction_read_only = on', ...own[reader]];
}

/** A server logs the text of a statement that fails, and often of all DDL. So the password is never part of one. */
async function setPassword(client: pg.ClientBase, { name, password }: ReaderLogin): Promise<void> {
  await client.query(`select set_config('moviesgraph.login', $1, true), set_config('moviesgraph.password', $2, true)`, [
    name,
    password,
  ]);
  await client.query(`
    do $$ begin
      execute format(
        'alter role %I login password %L', current_setting('moviesgraph.login'), current_setting('moviesgraph.password')
      );
    exception when others or query_canceled then
      -- Raised anew, without the context that quotes the statement.
      raise using message = sqlerrm, errcode = sqlstate;
    end $$`);
}

/** Whether someone else has changed the password since it was set. */
const isRefused = ({ directUrl }: ReaderLogin): Promise<boolean> =>
  connect(directUrl).then(
    (client) => client.end().then(() => false),
    (error) => error instanceof pg.DatabaseError && error.code === WRONG_PASSWORD,
  );

/** CONNECT goes to the login and not its group, or one database's readers could open another's. */
export async function ensureLogin(client: pg.ClientBase, login: ReaderLogin, site: LoginSite): Promise<void> {
  const { reader, name, password } = login;
  const mark = `${MARK}: the ${reader} login of ${site.database}`;
  const comment = await ensureRole(client, name, mark);
  await ensureMember(client, READER_ROLES[reader], name);
  // So that a publish can see, and at last end, a query that blocks it.
  await ensureMember(client, name);

  // Setting even the same password gives it a new salt, which locks out a pooler that has the old one. Only a
  // superuser can read what is set, so the role's comment keeps a keyed digest of it.
  const digest = createHmac('sha256', site.secret).update(password).digest('hex').slice(0, 16);
  const noted = `${mark}\nPassword ${digest}`;
  if (comment !== noted || (await isRefused(login))) {
    await setPassword(client, login);
    await commentOnRole(client, name, noted);
  }
  const role = escapeIdentifier(name);
  await client.query(`
    alter role ${role} login;
    ${settingsOf(reader, site)
      .map((setting) => `alter role ${role} set ${setting};`)
      .join('\n')}
    grant connect on database ${escapeIdentifier(site.database)} to ${role}`);
}
