import { randomUUID } from 'node:crypto';
import { inject } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';

export const query = (url, sql, values?) => withClient(url, async (client) => (await client.query(sql, values)).rows);

const inDatabase = (url, name) => Object.assign(new URL(url), { pathname: name }).href;

/** A database that MoviesGraph has not seen yet. It goes when the tests' server does. */
export async function createEmptyDatabase(name = `test_${randomUUID().slice(0, 8)}`) {
  const { superuserUrl, ownerUrl } = inject('server');
  const create = () => query(superuserUrl, `create database ${name} owner test_owner`);
  await create();
  return {
    name,
    url: inDatabase(ownerUrl, name),
    superuserUrl: inDatabase(superuserUrl, name),
    async dropAndRecreate() {
      await query(superuserUrl, `drop database ${name} with (force)`);
      await create();
    },
  };
}

/** A database with its roles, schemas and logins, and no catalogue. */
export async function createTestDatabase(name?) {
  const empty = await createEmptyDatabase(name);
  return withQuery({ ...empty, ...(await setUpDatabase(empty.url)) });
}

export function withQuery(database) {
  return { ...database, query: (sql, values?, login = 'owner') => query(database.urls[login], sql, values) };
}
