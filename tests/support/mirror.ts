import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';

/** Ways to answer wrongly, for `mirror.failNext`. Each is given the right reply: `{ status, headers, body }`. */
export const faults = {
  status:
    (status, headers = {}) =>
    (response) =>
      response.writeHead(status, headers).end('No.'),
  /** Sends half of the body, then drops the connection. */
  reset: (response, { status, headers, body }) =>
    response.writeHead(status, headers).write(body.subarray(0, body.length / 2), () => response.destroy()),
  /** Sends half of the body, then nothing. */
  stall: (response, { status, headers, body }) =>
    response.writeHead(status, headers).write(body.subarray(0, body.length / 2)),
  /** Sends a byte every 50 ms. */
  trickle: (response, { status, headers, body }) => {
    let sent = 0;
    const timer = setInterval(() => response.write(body.subarray(sent, ++sent)), 50);
    response.writeHead(status, headers).on('close', () => clearInterval(timer));
  },
  /** Sends another body under the right ETag, as a proxy might. */
  body:
    (body) =>
    (response, { headers }) =>
      response.writeHead(200, { ...headers, 'content-length': Buffer.byteLength(body) }).end(body),
};

function replyTo(headers, file) {
  if (!file) return { status: 404, headers: {}, body: Buffer.from('Not found') };
  const { body, etag, lastModified } = file;
  const validators = { ...(etag && { etag }), 'last-modified': lastModified, 'accept-ranges': 'bytes' };
  const reply = (status, part, more = {}) => ({
    status,
    headers: { ...validators, 'content-length': part.length, ...more },
    body: part,
  });
  const isCurrent = etag ? headers['if-none-match'] === etag : headers['if-modified-since'] === lastModified;
  if (isCurrent) return reply(304, Buffer.alloc(0));
  const start = Number(/^bytes=(\d+)-$/.exec(headers.range ?? '')?.[1]);
  if (!start || headers['if-range'] !== (etag ?? lastModified)) return reply(200, body);
  if (start >= body.length) return reply(416, Buffer.alloc(0));
  return reply(206, body.subarray(start), { 'content-range': `bytes ${start}-${body.length - 1}/${body.length}` });
}

/** A local server that answers as IMDb's does, with ETags and ranges. It starts with `snapshotFiles(...)`, gzipped. */
export async function startMirror(snapshot = {}) {
  const files = new Map();
  const pending = new Map();
  const requests = [];
  let versions = 0;

  const server = createServer(({ url, headers }, response) => {
    const name = url.split('?')[0].split('/').at(-1);
    const reply = replyTo(headers, files.get(name));
    const fault = pending.get(name)?.shift();
    requests.push({ name, url, headers, status: fault ? 'fault' : reply.status });
    if (fault) fault(response, reply);
    else response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const mirror = {
    url: `http://127.0.0.1:${server.address().port}/`,
    requests,
    /** Serves these exact bytes under a name such as `title.basics.tsv.gz`. */
    put(name, content, { withEtag = true } = {}) {
      const body = Buffer.from(content);
      const etag = withEtag ? `"${createHash('sha256').update(body).digest('hex').slice(0, 32)}-2"` : undefined;
      files.set(name, { body, etag, lastModified: new Date(Date.UTC(2024, 2, 31, 0, 40, versions++)).toUTCString() });
    },
    putSnapshot(texts) {
      for (const [name, text] of Object.entries(texts)) mirror.put(`${name}.gz`, gzipSync(text));
    },
    remove: (name) => files.delete(name),
    /** Answers the next requests for a file with these faults, one each. */
    failNext: (name, ...list) => pending.set(name, list),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  mirror.putSnapshot(snapshot);
  return mirror;
}
