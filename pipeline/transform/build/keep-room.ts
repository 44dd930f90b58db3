import { statfs } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import prettyBytes from 'pretty-bytes';
import { type Database, withClient } from '../../../db/connections.ts';
import type { Model } from '../../compile/model.ts';
import { StepFailure } from '../../step.ts';

const WATCH_MS = 100;
const LEAST_UNSEEN_ROOM = 2 ** 30;

/** How much a model may write, and how much has been written since it began. */
interface Room {
  bytes: number;
  taken(): Promise<number>;
}

/** A draft leaves half of the free space to the next build. A published model is part of that build. */
async function roomOnDisk(folder: string, { layer }: Model): Promise<Room> {
  const free = (): Promise<number> => statfs(folder).then(({ bavail, bsize }) => bavail * bsize);
  const before = await free();
  return { bytes: before * (layer === 'draft' ? 0.5 : 0.8), taken: async () => before - (await free()) };
}

/** No SQL tells a server's free space. But one that can build the catalogue has room for a second copy of it. */
async function roomOnServer({ urls }: Database, work: (room: Room) => Promise<void>): Promise<void> {
  await withClient(urls.owner, async (client) => {
    // A tablespace's size, unlike a database's, includes the temporary files of sorts and hashes.
    const size = async (sql: string): Promise<number> =>
      (await client.query(`select ${sql} as bytes from pg_database where datname = current_database()`)).rows[0].bytes;
    const used = (): Promise<number> => size('pg_tablespace_size(dattablespace)');
    const [before, copy] = [await used(), await size('pg_database_size(oid)')];
    await work({ bytes: Math.max(copy, LEAST_UNSEEN_ROOM), taken: async () => (await used()) - before });
  });
}

/** Runs a user's model, and stops it while the database's disk still has room: PostgreSQL crashes on a full one. */
export async function keepingRoom<T>(
  { database, model, signal }: { database: Database; model: Model; signal: AbortSignal },
  build: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const ended = new AbortController();
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal: ended.signal });
  const watch = async ({ bytes, taken }: Room): Promise<void> => {
    while ((await taken()) < bytes) await pause(WATCH_MS);
    const subject = `The ${model.layer === 'draft' ? 'draft' : 'model'} ${model.name} (${model.file})`;
    const cause = `it had written ${prettyBytes(bytes)}, and would fill the database's disk`;
    ended.abort(new StepFailure(`${subject} was stopped: ${cause}. Check that each of its joins has a condition.`));
  };

  let watching: Promise<void> | undefined;
  if (database.folder) watching = watch(await roomOnDisk(database.folder, model));
  // Most drafts are done, or found unchanged, before it is worth opening a connection to watch them.
  else if (model.layer === 'draft') watching = pause(5 * WATCH_MS).then(() => roomOnServer(database, watch));
  // It ends by an abort, or with the database, whose loss the model's own query reports.
  const watched = watching?.catch(() => {});
  try {
    return await build(AbortSignal.any([signal, ended.signal]));
  } finally {
    ended.abort();
    await watched;
  }
}
