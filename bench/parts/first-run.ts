import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { millisecondsOf } from '../measure.ts';
import { linkDumps } from '../new-ratings.ts';
import { compare, show } from '../report.ts';
import type { Rig } from '../rig.ts';
import { buildBaseline, costOf } from './build.ts';

const MEGABITS = 100;
/** How much of the line's idle time can be made up, as a network's buffers allow. Timers are late on busy cores. */
const SLACK_MS = 50;
const DUMPS = ['title.basics', 'title.principals', 'name.basics', 'title.ratings'].map((name) => `${name}.tsv.gz`);

/** Serves a folder through one line, which all connections share. */
async function startMirror(folder: string): Promise<{ url: string; close(): void }> {
  let freeAt = 0;
  async function* throttle(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      freeAt = Math.max(freeAt, performance.now() - SLACK_MS) + (chunk.length * 8) / (MEGABITS * 1000);
      if (freeAt > performance.now()) await sleep(freeAt - performance.now());
      yield chunk;
    }
  }
  const server = createServer(async ({ url = '' }, response) => {
    const path = join(folder, basename(url));
    try {
      const { size, mtime } = await stat(path);
      response.writeHead(200, { 'content-length': size, 'last-modified': mtime.toUTCString() });
      await pipeline(createReadStream(path, { highWaterMark: 256 * 1024 }), throttle, response);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() };
}

async function download(url: string, folder: string): Promise<void> {
  const [response] = await once(get(url), 'response');
  await pipeline(response, createWriteStream(join(folder, basename(url))));
}

/** From an empty database and data folder to a catalogue. The baseline downloads all the dumps at once, then builds. */
export async function compareFirstRuns(rig: Rig): Promise<void> {
  const downloads = join(rig.folder, 'downloads');
  const mirror = await startMirror(rig.snapshot);
  try {
    const ours = await costOf(rig, 'ours', () => rig.run('build', '--source', mirror.url).output);
    await mkdir(downloads, { recursive: true });
    const alone = await millisecondsOf(() => Promise.all(DUMPS.map((name) => download(mirror.url + name, downloads))));
    const baseline = await buildBaseline(rig, downloads);
    show(`First run: the download alone, at ${MEGABITS} Mbit/s`, 's', alone / 1000);
    compare('First run: from a mirror to a published catalogue', 's', ours.seconds, alone / 1000 + baseline.seconds, 1);
  } finally {
    mirror.close();
    await rm(downloads, { recursive: true, force: true });
  }
  // Later parts build again from the same origin, so it cannot stay the mirror. The files are the same: nothing is scanned.
  await linkDumps(rig);
  await rig.run('build', '--source', rig.dumps).output;
}
