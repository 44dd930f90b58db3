import type pg from 'pg';
import type { Database } from '../../db/connections.ts';
import { stagingTableOf } from '../compile/bronze-model.ts';
import { describeProblem, draftsReadBy } from '../compile/check-graph.ts';
import type { Model } from '../compile/model.ts';
import { selectModels, withAncestors } from '../compile/select-models.ts';
import type { Project } from '../project.ts';
import { COLUMN_TYPES } from '../sources/column-types.ts';
import type { Contract } from '../sources/contract.ts';
import { StepFailure } from '../step.ts';
import { explainFailure } from './build/explain-failure.ts';
import type { Row } from './build/failing-rows.ts';
import { openSessions } from './build/session.ts';
import { tryShape } from './build/try-shape.ts';
import { runUnitTest, standInFor } from './build/unit-tests.ts';
import { readFunctionsSql } from './plan/functions.ts';

export interface TestOutcome {
  model: string;
  test: string;
  /** Null when it passed. */
  failure: { message: string; rows: Row[] } | null;
}

const SHAPE_TEST = 'is valid SQL and matches its declaration';

function emptyStagingSql(contract: Contract): string {
  const columns = contract.columns.map(({ name, type }) => `"${name}" ${COLUMN_TYPES[type].staged}`);
  return `create table ${standInFor(stagingTableOf(contract))} (${columns.join(', ')})`;
}

async function attempt(
  client: pg.ClientBase,
  model: Model,
  test: string,
  work: () => Promise<void>,
): Promise<TestOutcome> {
  await client.query('savepoint attempt');
  try {
    await work();
    return { model: model.name, test, failure: null };
  } catch (error) {
    const failure = explainFailure(model, error);
    if (!(failure instanceof StepFailure)) throw failure;
    await client.query('rollback to savepoint attempt');
    return { model: model.name, test, failure: { message: failure.message, rows: failure.details.rows ?? [] } };
  }
}

/** Checks the models' SQL, contracts and unit tests on empty stand-ins. It needs no build and leaves nothing behind. */
export function testModels(
  database: Database,
  project: Project,
  select: string[],
  signal: AbortSignal,
): Promise<TestOutcome[]> {
  const selected = select.length > 0 ? selectModels(project, select) : project.models;
  const outcomes = (select.length > 0 ? [] : project.problems).map(
    (problem): TestOutcome => ({
      model: problem.model,
      test: SHAPE_TEST,
      failure: { message: describeProblem(problem), rows: [] },
    }),
  );
  const withSession = openSessions(database);
  return withSession(async (client) => {
    await client.query('begin');
    await client.query(readFunctionsSql());
    for (const contract of project.contracts) await client.query(emptyStagingSql(contract));

    const broken = new Set<string>();
    for (const model of withAncestors(project.models, selected)) {
      const shape = await attempt(client, model, SHAPE_TEST, async () => {
        const [problem] = draftsReadBy(model);
        if (problem) throw new StepFailure(describeProblem(problem));
        const input = model.needs.find((input) => broken.has(input));
        if (input) throw new StepFailure(`The model ${model.name} reads ${input}, which cannot be built.`);
        await tryShape(client, model, standInFor(model.relation), standInFor);
      });
      if (shape.failure) broken.add(model.relation);
      if (shape.failure || selected.includes(model)) outcomes.push(shape);
      if (shape.failure || !selected.includes(model)) continue;
      for (const test of model.declaration.unitTests) {
        outcomes.push(await attempt(client, model, test.name, () => runUnitTest(client, model, test)));
      }
    }
    await client.query('rollback');
    return outcomes;
  }, signal);
}
