import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { appendFile, cp, mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { findBinaries } from '../../db/cluster/binaries.ts';
import { withClient } from '../../db/connections.ts';
import { openDatabase } from '../../db/open-database.ts';
import { query } from '../support/database.ts';
import { createFolder, workspaceIn } from '../support/workspace.ts';

describe('the private cluster', () => {
  const { major } = findBinaries();
  const patiently = { timeout: 30_000 };
  let workspace;
  let lockFile;
  const inCluster = (file, { dataDir } = workspace) => join(dataDir, `postgres/${major}`, file);
  const open = () => openDatabase({ dataDir: workspace.dataDir, notify: () => {} });
  const printUrl = async () => (await workspace.succeed(['db', 'url'])).stdout.trim();

  beforeAll(async () => {
    workspace = workspaceIn(await createFolder());
    lockFile = inCluster('data/postmaster.pid');
  });

  test('is made once by commands that start together, stops after the last, and keeps its address', async () => {
    const urls = await Promise.all([printUrl(), printUrl(), printUrl()]);
    expect(existsSync(lockFile)).toBe(false);
    expect(new Set([...urls, await printUrl()]).size).toBe(1);
  });

  test('answers while any command holds it, and refuses a wrong password', async () => {
    const database = await open();
    const url = await printUrl();
    expect(await query(url, `select pg_has_role('bi_readonly', 'usage') as bi`)).toEqual([{ bi: true }]);
    expect(await query(url, `select 'Тихий Été' ilike 'тихий été' as folds`)).toEqual([{ folds: true }]);
    await expect(query(Object.assign(new URL(url), { password: 'x' }).href, 'select')).rejects.toThrow(/password/);
    await database.close();
    expect(existsSync(lockFile)).toBe(false);
  });

  test('comes back when it is stopped under a running command', async () => {
    const database = await open();
    const pid = async () => Number.parseInt(await readFile(lockFile, 'utf8'), 10);
    const first = await pid();
    process.kill(first, 'SIGQUIT');
    await vi.waitFor(async () => {
      expect(await pid()).not.toBe(first);
      await query(database.urls.api, 'select');
    }, patiently);
    await database.close();
    expect(existsSync(lockFile)).toBe(false);
  });

  test('stops when its last command is killed', async () => {
    const server = workspace.spawn(['serve', '--port', '0']);
    await server.waitFor(/Explorer/);
    expect(existsSync(lockFile)).toBe(true);
    await server.stop('SIGKILL');
    await vi.waitFor(() => expect(existsSync(lockFile)).toBe(false), patiently);
  });

  test('moves, and says so, when another program has its port', async () => {
    const { port } = new URL(await printUrl());
    const squatter = createServer().listen(Number(port), '127.0.0.1');
    await once(squatter, 'listening');
    const { stdout, stderr } = await workspace.succeed(['db', 'url']);
    squatter.close();
    expect(stderr).toContain(`taken port ${port}`);
    expect(new URL(stdout).port).not.toBe(port);
  });

  test('keeps passwords out of its log, even with every statement logged and one that fails', async () => {
    const database = await open();
    const { owner } = database.urls;
    await query(owner, `alter database moviesgraph set log_statement = 'all'`);
    await printUrl();
    await withClient(owner, async (rival) => {
      await rival.query(`alter database moviesgraph set lock_timeout = '50ms'`);
      await rival.query('begin; alter role moviesgraph_bi_login connection limit 5');
      expect((await workspace.run(['db', 'url'])).stderr).toContain('lock timeout');
    });
    await query(owner, 'alter database moviesgraph reset all');
    await database.close();
    const log = await readFile(inCluster('server.log'), 'utf8');
    expect(log).toContain('alter role');
    for (const url of Object.values(database.urls)) expect(log).not.toContain(new URL(url).password);
  });

  test('sets a log of over 10 MB aside', async () => {
    await appendFile(inCluster('server.log'), Buffer.alloc(10_000_000, '\n'));
    await printUrl();
    expect((await stat(inCluster('server.log'))).size).toBeLessThan(10_000);
    expect((await stat(inCluster('server.log.old'))).size).toBeGreaterThan(10_000_000);
  });

  test('starts from a copy under a strict umask, once the original has stopped', async () => {
    const copy = workspaceIn(await createFolder());
    const database = await open();
    await query(database.urls.owner, 'checkpoint');
    await cp(workspace.dataDir, copy.dataDir, { recursive: true });
    expect((await copy.run(['db', 'url'])).stderr).toMatch(/is a copy of a folder whose PostgreSQL is still running/);
    await database.close();
    const umask = process.umask(0o077);
    const { stdout } = await copy.succeed(['db', 'url']).finally(() => process.umask(umask));
    expect(stdout.trim()).toBe(database.urls.bi);
  });

  test('names a password that it refuses, and leaves nothing running', async () => {
    const password = await readFile(inCluster('password'), 'utf8');
    await writeFile(inCluster('password'), 'another');
    const { stderr } = await workspace.run(['db', 'url']);
    await writeFile(inCluster('password'), password);
    expect(stderr).toMatch(/^The private PostgreSQL in .* is damaged \(it refuses the password.*move it away.*\n$/);
    expect(existsSync(lockFile)).toBe(false);
  });

  test('chooses a new port when it has lost its own', async () => {
    await rm(inCluster('port'));
    expect(new URL(await printUrl()).port).toBe(await readFile(inCluster('port'), 'utf8'));
  });

  test('is kept, and a new one started, when the machine has another major version', async () => {
    const old = join(workspace.dataDir, 'postgres/9');
    await rename(join(workspace.dataDir, `postgres/${major}`), old);
    const { stderr } = await workspace.succeed(['db', 'url']);
    expect(stderr).toContain(`now has PostgreSQL ${major}, not 9`);
    expect(existsSync(join(old, 'data/PG_VERSION'))).toBe(true);
  });

  test('is never initialised over what is already in its folder', async () => {
    const damaged = workspaceIn(await createFolder());
    await mkdir(join(damaged.dataDir, `postgres/${major}/data`), { recursive: true });
    const { code, stderr } = await damaged.run(['db', 'url']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('is damaged (it has no "data/PG_VERSION" file)')]);
    expect(existsSync(join(damaged.dataDir, `postgres/${major}/data/PG_VERSION`))).toBe(false);
  });
});

test('what a killed first start left is removed by the next', async () => {
  const dataDir = await createFolder();
  const { major } = findBinaries();
  await mkdir(join(dataDir, `postgres/${major}-new-a1b2c3/data`), { recursive: true });
  await (await openDatabase({ dataDir, notify: () => {} })).close();
  expect(await readdir(join(dataDir, 'postgres'))).toEqual([String(major)]);
});
