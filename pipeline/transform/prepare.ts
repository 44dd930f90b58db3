import type pg from 'pg';
import type { StepContext, StepResult } from '../step.ts';
import { prune } from './stored/prune.ts';
import { readVersions } from './stored/versions.ts';

/** Defines the functions that models call, and drops what a killed run left half-built. */
export async function prepare(
  client: pg.ClientBase,
  functionsSql: string,
  log: StepContext['log'],
): Promise<StepResult> {
  await client.query(functionsSql);
  const halfBuilt = (await readVersions(client)).filter(({ isReady }) => !isReady);
  await prune(client, halfBuilt, log);
  return { changed: false, summary: 'ready for the models' };
}
