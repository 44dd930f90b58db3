import type pg from 'pg';
import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import { LOCKS } from '../../../db/locks.ts';
import type { Config } from '../../config.ts';
import { listRuns } from '../record/history.ts';
import { isGood, noticesOf } from './notice.ts';

/** Oldest first. What could not be sent for a day is no longer news. */
async function readOwed(client: pg.ClientBase): Promise<number[]> {
  const { rows } = await client.query<{ id: number }>(
    `select id from ops.runs join ops.run_states using (id)
     where owes_notice and finished_at > now() - interval '1 day' order by id`,
  );
  return rows.map(({ id }) => id);
}

/**
 * Sends what the runs that have ended still owe, in their order. A run owes its notice from its first moment, and until
 * the webhook has taken it, so no crash loses one. Throws when a call fails; the next call tries again.
 */
export function sendNotices(database: Database, config: Config, signal: AbortSignal): Promise<void> {
  async function send(client: pg.ClientBase): Promise<void> {
    await client.query('select pg_advisory_lock($1)', [LOCKS.notices]);
    const owed = await readOwed(client);
    if (owed.length === 0) return;
    const builds = (await listRuns(client, { action: 'build' })).reverse();
    const notices = noticesOf(builds);
    const { callWebhook } = await import('./call-webhook.ts');
    try {
      for (const id of owed) {
        const notice = notices.get(id);
        if (notice) await callWebhook(config, 'url', signal, notice);
        await client.query('update ops.runs set owes_notice = false where id = $1', [id]);
      }
    } finally {
      if (builds.some((run) => run.id === owed.at(-1) && isGood(run)))
        await callWebhook(config, 'heartbeatUrl', signal);
    }
  }
  return withClient(urlAs(database, 'orchestrator'), send, signal);
}
