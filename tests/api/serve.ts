import { afterAll } from 'vitest';
import { createApp } from '../../api/app.ts';
import { listRoutes } from '../../lists/routes.ts';
import { writeSnapshot } from '../support/snapshot.ts';
import { createWorkspace } from '../support/workspace.ts';

const apps = [];
afterAll(() => Promise.all(apps.splice(0).map(({ server }) => server.close())));

/** The real app on a database, once it has had its first look at it. It closes when the file's tests end. */
export async function serve(database, { listsFolder, ...options } = {}) {
  const lists = listsFolder && { listRoutes: (api) => listRoutes(api, listsFolder) };
  const app = await createApp({ databaseUrl: database.urls.api, ...lists, ...options });
  apps.push(app);
  await app.refresh();
  const request = (url, more = {}) => app.server.inject({ url, ...more });
  /** The reply to a request under /api/v1 that must succeed. */
  async function get(path, query = {}) {
    const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
    const response = await request(`/api/v1${path}`, { query: Object.fromEntries(given) });
    if (response.statusCode !== 200) throw new Error(`${path} gave ${response.statusCode}: ${response.body}`);
    return response.json();
  }
  return {
    ...app,
    request,
    listen: () => app.server.listen({ host: '127.0.0.1', port: 0 }),
    get,
    async pages(path, query = {}) {
      const pages = [await get(path, query)];
      while (pages.at(-1).nextCursor) pages.push(await get(path, { ...query, cursor: pages.at(-1).nextCursor }));
      return pages;
    },
  };
}

/** Builds and publishes `rows`, as tests/support/snapshot.ts takes them. */
export async function publish(rows, workspace?) {
  const target = workspace ?? (await createWorkspace());
  await target.succeed(['build', '--allow-shrink', '--source', await writeSnapshot(`${target.folder}/dumps`, rows)]);
  return target;
}
