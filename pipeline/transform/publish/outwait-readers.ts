import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { type Database, inTransaction, withClient } from '../../../db/connections.ts';
import { type StepContext, StepFailure } from '../../step.ts';
import { hasCode, SQL_STATES } from '../stored/sql-states.ts';

const GRACE_MS = 30_000;

/** Other people's queries queue behind a waiting switch, so each wait is short, and they get a turn in between. */
const LOCK_TIMEOUT_MS = 250;

/** A switch of views, and how it deals with those who are reading them. */
export interface Switch extends Pick<StepContext, 'log' | 'signal'> {
  database: Database;
  /** How long a query may hold a view before it is ended. */
  graceMs?: number;
}

interface Reader {
  pid: number;
  description: string;
  /** Only a superuser can end a superuser's query, and others need to be members of its role. */
  canEnd: boolean;
}

const READERS = `
  select pid,
    format('%s (process %s%s), which is reading %s', usename, pid, ', ' || nullif(application_name, ''),
      string_agg(distinct relation::regclass::text, ' and ')) as description,
    pg_has_role(usesysid, 'usage') or (pg_has_role('pg_signal_backend', 'usage') and not rolsuper) as "canEnd"
  from pg_locks
  join pg_stat_activity using (pid)
  join pg_roles on pg_roles.oid = usesysid
  where granted and datname = current_database() and relation in (select to_regclass(unnest($1::text[])))
    and coalesce(xact_start < clock_timestamp() - interval '${LOCK_TIMEOUT_MS} ms', true)
  group by pid, usename, application_name, usesysid, rolsuper`;

async function endReaders(owner: pg.ClientBase, readers: Reader[], log: Switch['log']): Promise<void> {
  for (const { pid, description } of readers.filter(({ canEnd }) => canEnd)) {
    await owner.query('select pg_terminate_backend($1)', [pid]);
    log('warn', `Ended the session of ${description}.`);
  }
}

/**
 * Runs, as one transaction, work that replaces these views. It tries until their readers have let go, names those
 * that it waits for, and ends them once the grace is over. After twice the grace it gives up.
 */
export async function outwaitReaders(
  client: pg.ClientBase,
  views: string[],
  { database, log, signal, graceMs = GRACE_MS }: Switch,
  work: () => Promise<void>,
): Promise<void> {
  const started = Date.now();
  const named = new Set<number>();
  for (;;) {
    try {
      return await inTransaction(client, async () => {
        await client.query(`set local lock_timeout = ${LOCK_TIMEOUT_MS}; set local synchronous_commit to default`);
        await work();
      });
    } catch (error) {
      if (!hasCode(error, SQL_STATES.lockTimeout, SQL_STATES.deadlock)) throw error;
    }
    await withClient(database.urls.owner, async (owner) => {
      const { rows: readers } = await owner.query<Reader>(READERS, [views]);
      for (const { pid, description, canEnd } of readers.filter(({ pid }) => !named.has(pid))) {
        named.add(pid);
        log('warn', `Waiting for ${description}${canEnd ? `; it will be ended after ${graceMs / 1000} s` : ''}.`);
      }
      const waited = Date.now() - started;
      if (waited > 2 * graceMs + 4 * LOCK_TIMEOUT_MS) {
        const whom = readers.map(({ description }) => description).join(' and ') || 'other sessions';
        throw new StepFailure(`Gave up waiting for ${whom}: end that, and try again. Nothing built is lost.`);
      }
      if (waited > graceMs) await endReaders(owner, readers, log);
    });
    await sleep(LOCK_TIMEOUT_MS, undefined, { signal });
  }
}
