import type pg from 'pg';
import { countOf } from '../../../core/format.ts';
import { type Database, inTransaction } from '../../../db/connections.ts';
import { pointAt } from '../../compile/point-at.ts';
import { withAncestors } from '../../compile/select-models.ts';
import type { Contract } from '../../sources/contract.ts';
import type { StepContext, StepFailure, StepResult } from '../../step.ts';
import type { PlannedModel } from '../plan/plan-models.ts';
import { type Survey, takeSurvey } from '../plan/survey.ts';
import { dropVersion, prune } from '../stored/prune.ts';
import { markReady, recordVersion } from '../stored/versions.ts';
import { dataTestsOf } from './data-tests.ts';
import { explainFailure } from './explain-failure.ts';
import { indexesOf, indexTask } from './indexes.ts';
import { keepingRoom } from './keep-room.ts';
import { isUnlogged, refillEmptied } from './refill.ts';
import type { WithSession } from './session.ts';
import { runSideBySide } from './side-by-side.ts';
import { tryShape } from './try-shape.ts';
import { runUnitTest, standInFor } from './unit-tests.ts';

const ROWS_IN_A_WARNING = 5;

export interface ModelJob extends Pick<StepContext, 'log' | 'signal'> {
  database: Database;
  model: PlannedModel;
  models: PlannedModel[];
  contracts: Contract[];
  withSession: WithSession;
}

/** The contract and the unit tests come first, so that a slip costs a moment and not a whole query. */
async function rehearse(client: pg.ClientBase, model: PlannedModel, { tableOf }: Survey): Promise<void> {
  await client.query('begin');
  await tryShape(client, model, 'pg_temp.rehearsal', tableOf);
  for (const input of model.declaration.unitTests.length > 0 ? model.inputs : []) {
    await client.query(`create table ${standInFor(input)} (like ${tableOf(input) ?? input})`);
  }
  for (const test of model.declaration.unitTests) await runUnitTest(client, model, test);
  await client.query('rollback');
}

/** Returns the number of rows, or null for a view. A table and its record come to be together or not at all. */
function materialize(
  client: pg.ClientBase,
  model: PlannedModel,
  table: string,
  { tableOf }: Survey,
  log: StepContext['log'],
): Promise<number | null> {
  const { relation, definition, declaration, computed } = model;
  const isView = declaration.materialized === 'view';
  // The rows never change, so autovacuum could only take the cores from the build.
  const created = isView
    ? `view ${table}`
    : `${isUnlogged(model) ? 'unlogged table' : 'table'} ${table} with (autovacuum_enabled = false)`;
  return inTransaction(client, async () => {
    await dropVersion(client, table);
    if (!declaration.parallel) await client.query('set local max_parallel_workers_per_gather = 0');
    const made = await client.query(
      `create ${created} as ${pointAt(model, tableOf)}${computed ? ' with no data' : ''}`,
    );
    const rowCount = computed ? await computed.fill({ client, table, tableOf, log }) : made.rowCount;
    if (!isView) await client.query(`analyze ${table}`);
    await recordVersion(client, { table, relation, definition, isInternal: declaration.internal, rowCount });
    return rowCount;
  });
}

function resultOf(changed: boolean, rowCount: number | null): StepResult {
  if (rowCount === null) return { changed, summary: changed ? 'a view' : 'unchanged' };
  const rows = countOf(rowCount, 'row');
  return { changed, summary: changed ? rows : `unchanged, ${rows}`, counts: { rows: rowCount } };
}

async function build(
  client: pg.ClientBase,
  { model, models, contracts, withSession, log, signal }: ModelJob,
): Promise<StepResult> {
  const withInputs = withAncestors(models, [model]);
  const survey = await takeSurvey(client, withInputs, contracts);
  for (const need of model.needs) if (survey.tableOf(need)) survey.requireReady(need);
  for (const name of await refillEmptied(client, withInputs, survey))
    log('info', `Filled ${name} again after a crash.`);
  const ready = survey.readyVersionOf(model.relation);
  if (ready) return resultOf(false, ready.rowCount);

  const table = survey.tableOf(model.relation) as string;
  await rehearse(client, model, survey);
  const leftovers = survey.versions.filter(({ relation }) => relation === model.relation);
  await prune(client, leftovers, log);
  const rowCount = await materialize(client, model, table, survey, log);
  const indexes = indexesOf(model, table).filter(({ canWait }) => !canWait);
  const warnings: StepFailure[] = [];
  const tests = dataTestsOf(model, table, survey.tableOf, (warning) => warnings.push(warning));
  try {
    await runSideBySide([...indexes.map(indexTask), ...tests], withSession, signal);
  } catch (error) {
    // If the connection has gone too, the next run drops the table.
    await dropVersion(client, table).catch(() => log('info', `Left ${table} for a later run to drop.`));
    throw error;
  }
  await markReady(client, table);
  for (const { message, details } of warnings) {
    const sample = details.rows?.slice(0, ROWS_IN_A_WARNING).map((row) => `\n  ${JSON.stringify(row)}`);
    log('warn', `${message} The test only warns, so the build goes on.${sample?.join('')}`);
  }
  const result = resultOf(true, rowCount);
  return warnings.length > 0
    ? { ...result, summary: `${result.summary}, ${countOf(warnings.length, 'warning')}` }
    : result;
}

/** Builds a model's table aside, with its indexes and tests, unless one with its fingerprint is there already. */
export async function buildModel(job: ModelJob): Promise<StepResult> {
  const buildUntil = (signal: AbortSignal): Promise<StepResult> =>
    job.withSession((client) => build(client, { ...job, signal }), signal);
  try {
    return await (job.model.origin === 'user' ? keepingRoom(job, buildUntil) : buildUntil(job.signal));
  } catch (error) {
    throw explainFailure(job.model, error);
  }
}
