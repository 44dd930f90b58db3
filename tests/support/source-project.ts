import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { parseConfig } from '../../pipeline/config.ts';
import { addSource } from '../../pipeline/ingest/add/add-source.ts';
import { collect } from '../../pipeline/ingest/collect/collect.ts';
import { scanFile } from '../../pipeline/ingest/scan/scan-file.ts';
import { Tally } from '../../pipeline/ingest/scan/tally.ts';
import { parseContract } from '../../pipeline/sources/load-contracts.ts';
import { scanRows } from '../ingest/scan-rows.ts';

/** A folder in which one source, `films`, is added, collected and scanned, without a database of MoviesGraph's own. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'source-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const { signal } = new AbortController();
  const project = {
    folder,
    logs: [],
    async write(name, content) {
      await writeFile(join(folder, name), content);
      return join(folder, name);
    },
    add(access, request = {}, database?) {
      const config = parseConfig({}, join(folder, 'moviesgraph.config.json'));
      return addSource({ name: 'films', access, ...request }, { config, takenNames: [], signal, database });
    },
    async scan(path, contract) {
      const tally = new Tally(path);
      return { rows: await scanRows(scanFile(path, { contract, tally, scope: null, isKept: false }), contract), tally };
    },
    /** Takes a contract, or the settings of one. */
    async collect(settings, job = {}) {
      const contract = settings.file ? settings : parseContract(settings, 'films.yaml');
      const output = join(folder, 'output');
      const context = { signal: job.signal ?? signal, log: (_, line) => project.logs.push(line), progress() {} };
      const usual = { contract, folder, workFolder: folder, output, watermark: null, firstRetryMs: 1 };
      const report = await collect({ ...usual, ...job }, context);
      return { ...report, ...(await project.scan(output, contract)) };
    },
  };
  return project;
}

/** A local API. `answer` is given the URL and the headers, and returns `{ json, status, headers }`. */
export async function startApi(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, at: performance.now() });
    const { json, status = 200, headers } = await answer(new URL(request.url, url), request.headers);
    response.writeHead(status, headers).end(typeof json === 'string' ? json : JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url, requests, asked: () => requests.splice(0).map((request) => request.url) };
}
