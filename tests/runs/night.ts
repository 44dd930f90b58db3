import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, vi } from 'vitest';
import { connect } from '../../db/connections.ts';
import { query } from '../support/database.ts';
import { snapshotFiles } from '../support/snapshot.ts';

/** A snapshot with this many titles, each with an actor of its own. All four files differ from size to size. */
export function snapshotOf(size) {
  const ids = Array.from({ length: size }, (_, index) => index + 1);
  return snapshotFiles({
    titles: ids.map((id) => ({ id, votes: 10 * id })),
    people: ids.map((id) => ({ id })),
    credits: ids.map((id) => ({ title: id, person: id })),
  });
}

export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

export const lastLine = (text) => text.trimEnd().split('\n').at(-1);

export const countTitles = async (url) => (await query(url, 'select count(*) from imdb.titles'))[0].count;

/** Holds up whoever writes to a table, so that a run can be caught in a chosen phase. */
export async function blockWrites(url, table) {
  const client = await connect(url);
  await client.query(`begin; lock table ${table} in share mode`);
  const waiting = async () =>
    (await query(url, 'select pid from pg_locks where relation = $1::regclass and not granted', [table])).length;
  return {
    waiting,
    reached: () => until(async () => expect(await waiting()).not.toBe(0)),
    release: () => client.end(),
  };
}

/** Keeps the calls that it accepts. It first answers with each status in `refusals`, one a call. */
export async function startWebhook() {
  const [calls, refusals] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const status = refusals.shift() ?? 200;
    if (status === 200) calls.push({ path: request.url, ...(body && JSON.parse(body)) });
    response.writeHead(status).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, calls, refusals, close: () => server.close() };
}
