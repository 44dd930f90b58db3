import { expect, test } from 'vitest';
import { openSessions } from '../../pipeline/transform/build/session.ts';
import { shareCores } from '../../pipeline/transform/build/share-cores.ts';
import { query } from '../support/database.ts';
import { createWorkspace } from '../support/workspace.ts';

test("a statement gets workers for the cores that no model is using, within the server's own limit", async () => {
  const { database } = await createWorkspace();
  await query(
    database.superuserUrl,
    `alter database ${database.name} set max_parallel_workers = 4;
     alter database ${database.name} set max_parallel_workers_per_gather = 2`,
  );
  const { withSession, occupyCore } = shareCores(openSessions(database));
  const workersBeside = async (models) => {
    if (models > 0) return occupyCore(() => workersBeside(models - 1));
    const { rows } = await withSession(
      (client) => client.query('show max_parallel_workers_per_gather'),
      new AbortController().signal,
    );
    return Number(rows[0].max_parallel_workers_per_gather);
  };

  const workers = [];
  for (const models of [1, 3, 4, 5, 1]) workers.push(await workersBeside(models));
  expect(workers).toEqual([2, 1, 0, 0, 2]);
});
