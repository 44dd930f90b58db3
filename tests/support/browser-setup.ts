import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ADDRESSES, spawnCommand } from './command.ts';

/** Runs the built `moviesgraph start` on the demo, and tells the tests where it is. */
export default async function setup() {
  const folder = await mkdtemp(join(tmpdir(), 'moviesgraph-browser-'));
  const dataDir = join(folder, 'data');
  const server = spawnCommand(['start', '--port', '0', '--data-dir', dataDir], { cwd: folder });
  const [, explorer, consolePage] = await server.waitFor(ADDRESSES);
  Object.assign(process.env, { EXPLORER_URL: explorer, CONSOLE_URL: consolePage, TEST_DATA_DIR: dataDir });
  return async () => {
    await server.stop();
    await rm(folder, { recursive: true, force: true });
  };
}
