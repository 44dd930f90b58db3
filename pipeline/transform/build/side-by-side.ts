import pLimit from 'p-limit';
import type pg from 'pg';
import type { WithSession } from './session.ts';

const TASKS_AT_ONCE = 3;

export type Task = (client: pg.ClientBase) => Promise<unknown>;

/** Gives each task a connection of its own. The first failure stops the rest, and is thrown once all have ended. */
export async function runSideBySide(tasks: Task[], withSession: WithSession, stop: AbortSignal): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any([stop, failure.signal]);
  await pLimit(TASKS_AT_ONCE).map(tasks, async (task) => {
    if (!signal.aborted) await withSession(task, signal).catch((error) => failure.abort(error));
  });
  signal.throwIfAborted();
}
