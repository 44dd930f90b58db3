import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { cp, mkdir, readFile, symlink } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findBinaries } from '../../db/cluster/binaries.ts';
import { snapshotOf } from '../runs/night.ts';
import { ADDRESSES, BIN, spawnCommand } from '../support/command.ts';
import { freePort, occupyPort } from '../support/ports.ts';
import { createFolder, createWorkspace, sharedCatalogue, workspaceIn } from '../support/workspace.ts';

/** What an installation holds: the package's listed files, and only its production dependencies. */
async function installedCopy() {
  const home = join(await createFolder(), 'node_modules/moviesgraph');
  const { files, dependencies, bin } = JSON.parse(await readFile('package.json', 'utf8'));
  for (const path of ['package.json', ...files]) await cp(path, join(home, path), { recursive: true });
  for (const name of Object.keys(dependencies)) {
    await mkdir(dirname(join(home, '..', name)), { recursive: true });
    await symlink(resolve('node_modules', name), join(home, '..', name));
  }
  return join(home, bin.moviesgraph);
}

describe('start', () => {
  test('serves the demo from an installed package and an empty folder, and Ctrl-C leaves nothing running', async () => {
    const [bin, cwd] = await Promise.all([installedCopy(), createFolder()]);
    const builds = [];
    for (const _ of ['first', 'second']) {
      const server = spawnCommand(['start', '--port', '0', '--data-dir', 'data'], { bin, cwd, detached: true });
      const [, explorer, consolePage] = await server.waitFor(ADDRESSES);
      builds.push(await (await fetch(`${explorer}/api/v1/meta`)).json());
      for (const page of [explorer, `${explorer}/docs`, consolePage]) {
        expect(await (await fetch(page)).text()).toMatch(/<!doctype html>/i);
      }
      expect((await fetch(`${explorer}/metrics`)).status).toBe(404);
      expect(await (await fetch(`${consolePage}/metrics`)).text()).toContain('moviesgraph_last_run_success 1');

      // A terminal signals the whole process group.
      process.kill(-server.pid, 'SIGINT');
      expect((await server.exited).code).toBe(0);
      expect(existsSync(join(cwd, `data/postgres/${findBinaries().major}/data/postmaster.pid`))).toBe(false);
    }
    expect(builds[0].source).toBe('demo');
    expect(builds[1]).toEqual(builds[0]);
  });

  test.each(['--port', '--console-port'])('names a %s that is in use, before it makes anything', async (flag) => {
    const [taken, workspace] = [await occupyPort(), workspaceIn(await createFolder())];
    const { code, stderr } = await workspace.run([
      'start',
      '--port',
      '0',
      '--console-port',
      '0',
      flag,
      String(taken.port),
    ]);
    await taken.release();
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`^Port ${taken.port} on 127.0.0.1 is in use[^\n]*\n$`));
    expect(existsSync(workspace.dataDir)).toBe(false);
  });

  test('goes on after Ctrl-C in its first build', async () => {
    const workspace = await createWorkspace();
    const first = spawnCommand(['start', '--port', '0', '--data-dir', workspace.dataDir], {
      cwd: workspace.folder,
      env: { DATABASE_URL: workspace.database.url },
      detached: true,
    });
    await first.waitFor(/load/i);
    process.kill(-first.pid, 'SIGINT');
    expect(await first.exited).toMatchObject({ code: 1, stdout: '' });

    const second = workspace.spawn(['start', '--port', '0']);
    onTestFinished(() => second.stop());
    const [, explorer] = await second.waitFor(ADDRESSES);
    expect((await fetch(`${explorer}/api/v1/titles/tt0133093`)).status).toBe(200);
  });

  test('serves the earlier catalogue when its build meets a cut file', async () => {
    const workspace = await createWorkspace();
    for (const [name, text] of Object.entries(snapshotOf(3))) await workspace.write(`dumps/${name}.gz`, gzipSync(text));
    await workspace.succeed(['build', '--source', 'dumps']);
    await workspace.write('dumps/title.basics.tsv.gz', gzipSync(snapshotOf(4)['title.basics.tsv']).subarray(0, -20));

    const server = workspace.spawn(['start', '--port', '0', '--source', 'dumps']);
    onTestFinished(() => server.stop());
    const [, explorer, consolePage] = await server.waitFor(ADDRESSES);
    expect(server.printed.stderr).toMatch(/title\.basics.*\nServing the catalogue that was published before/);
    expect((await (await fetch(`${explorer}/api/v1/meta`)).json()).counts.titles).toBe(3);
    expect((await (await fetch(`${consolePage}/api/overview`)).json()).runs[0].state).toBe('failed');
  });

  test('names a source that does not exist, before it makes anything', async () => {
    const workspace = workspaceIn(await createFolder());
    const { code, stderr } = await workspace.run(['start', '--port', '0', '--source', 'no-such-folder']);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^There is no folder .*no-such-folder:.*\n$/)]);
    expect(existsSync(workspace.dataDir)).toBe(false);
  });
});

describe('serve', () => {
  test('needs only the reader, keeps metrics off the public port, and exits 0 on SIGTERM', async () => {
    const { database } = await sharedCatalogue('demo');
    const workspace = workspaceIn(await createFolder());
    const server = workspace.spawn(['serve', '--port', '0', '--metrics-port', '0'], {
      API_DATABASE_URL: database.urls.api,
    });
    const [, explorer, metrics] = await server.waitFor(/Explorer +(\S+)\nMetrics +(\S+)\n/);
    expect((await fetch(`${explorer}/readyz`)).status).toBe(200);
    expect((await fetch(`${explorer}/metrics`)).status).toBe(404);
    expect((await fetch(`${explorer}/api/v1/lists`)).status).toBe(404);
    expect(await (await fetch(metrics)).text()).toMatch(/^moviesgraph_\w+/m);
    expect((await server.stop('SIGTERM')).code).toBe(0);
    expect(existsSync(workspace.dataDir)).toBe(false);
  });

  test.each([
    [{ password: 'hunter2' }, /password authentication failed/],
    [{ password: '' }, /wants a password/],
    [{ pathname: 'nowhere' }, /database "nowhere" does not exist/],
  ])('ends on one sentence when its URL has %j', async (change, cause) => {
    const { database, run } = await sharedCatalogue('demo');
    const API_DATABASE_URL = Object.assign(new URL(database.urls.api), change).href;
    const { code, stderr } = await run(['serve', '--port', '0'], { API_DATABASE_URL });
    expect(code).toBe(1);
    expect(stderr).toMatch(/^Cannot open the database that API_DATABASE_URL names[^\n]*\n$/);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toContain('hunter2');
  });

  test('waits for a database that is away, and takes blank variables as unset', async () => {
    const server = workspaceIn(await createFolder()).spawn(['serve', '--port', '0'], {
      API_DATABASE_URL: `postgresql://reader:secret@127.0.0.1:${await freePort()}/films`,
      MOVIESGRAPH_HOST: '',
      MOVIESGRAPH_RATE_LIMIT: '',
    });
    onTestFinished(() => server.stop());
    await server.waitFor(/nothing is listening there\. The catalogue is served as soon as it answers/);
    const [, explorer] = await server.waitFor(/Explorer +(\S+)\n/);
    expect(new URL(explorer).hostname).toBe('127.0.0.1');
    expect((await fetch(`${explorer}/readyz`)).status).toBe(503);
  });
});

test.each([
  [[]],
  [['fly']],
  [['start', '--port', 'many']],
  [['db', 'url', '--role', 'root']],
  [['build', '--fast']],
  [['build', '--source', '']],
  [['serve', '--host', '']],
  [['list', 'names', '--data-dir', '']],
  [['serve', '--trust-proxy', 'true']],
  [['list', 'review', 'diary', '--limit', '0']],
])('wrong usage exits 2: %j', async (args) => {
  const { code, stdout } = await spawnCommand(args).exited;
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
});

test.skipIf(process.platform !== 'linux')('output that cannot be written ends on one sentence', async () => {
  const full = openSync('/dev/full', 'w');
  onTestFinished(() => closeSync(full));
  const args = [BIN, 'list', 'names', '--data-dir', await createFolder()];
  const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', full, 'pipe'], encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^The output could not be written.*no space.*\n$/)]);
});
