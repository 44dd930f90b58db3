import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';
import { withClient } from '../../db/connections.ts';
import { spawnCommand } from './command.ts';
import { createTestDatabase, withQuery } from './database.ts';

export const AWKWARD = fileURLToPath(new URL('../fixtures/awkward', import.meta.url));

/** An empty folder that goes when the tests end. */
export const createFolder = () => mkdtemp(join(inject('server').folder, 'folder-'));

/** A user's view of the product: a current folder, a data folder in it, and the command. */
export function workspaceIn(folder, database?) {
  const dataDir = join(folder, 'data');
  const env = { MOVIESGRAPH_DATA_DIR: dataDir, ...(database && { DATABASE_URL: database.url }) };
  const spawn = (args, moreEnv = {}) => spawnCommand(args, { cwd: folder, env: { ...env, ...moreEnv } });
  const run = (args, moreEnv?) => spawn(args, moreEnv).exited;
  return {
    folder,
    dataDir,
    database,
    spawn,
    run,
    /** Runs a command that must succeed. */
    async succeed(args, moreEnv?) {
      const result = await run(args, moreEnv);
      if (result.code !== 0) throw new Error(`${args.join(' ')} exited ${result.code}:\n${result.stderr}`);
      return result;
    },
    async write(path, content) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), content);
      return join(folder, path);
    },
  };
}

export const createWorkspace = async () => workspaceIn(await createFolder(), await createTestDatabase());

/** A workspace with `demo` or `awkward` published, built once for all test files. Only read from it. */
export async function sharedCatalogue(source) {
  const server = inject('server');
  const record = join(server.folder, `${source}.json`);
  await withClient(server.superuserUrl, async (client) => {
    await client.query('select pg_advisory_lock(hashtext($1))', [source]);
    if (existsSync(record)) return;
    const workspace = await createWorkspace();
    await workspace.succeed(['build', '--source', source === 'awkward' ? AWKWARD : source]);
    await writeFile(record, JSON.stringify(workspace));
  });
  const { folder, database } = JSON.parse(await readFile(record, 'utf8'));
  return workspaceIn(folder, withQuery(database));
}
