import type pg from 'pg';
import { inTransaction } from '../../../db/connections.ts';
import type { Model } from '../../compile/model.ts';
import { pointAt } from '../../compile/point-at.ts';
import { StepFailure } from '../../step.ts';
import type { PlannedModel } from '../plan/plan-models.ts';
import type { Survey } from '../plan/survey.ts';

export const isUnlogged = ({ layer, declaration }: Model): boolean =>
  declaration.materialized === 'table' && (layer === 'bronze' || layer === 'silver');

/**
 * A crash of PostgreSQL empties unlogged tables, even between two steps of a run. This fills again those of
 * the models given that have lost their rows. Whoever then reads them on the same connection is safe, because
 * another crash would end it. Returns the names of the models filled.
 */
export async function refillEmptied(client: pg.ClientBase, models: PlannedModel[], survey: Survey): Promise<string[]> {
  const filled: string[] = [];
  for (const model of models.filter(isUnlogged)) {
    const version = survey.readyVersionOf(model.relation);
    if (!version?.rowCount) continue;
    const isEmpty = async (): Promise<boolean> =>
      !(await client.query(`select from ${version.table} limit 1`)).rowCount;
    if (!(await isEmpty())) continue;
    if (version.definition !== model.definition) {
      throw new StepFailure(`A crash emptied ${model.relation}, which has been edited since: build without --select.`);
    }
    await inTransaction(client, async () => {
      await client.query(`lock table ${version.table} in exclusive mode`);
      if (!(await isEmpty())) return;
      const { tableOf } = survey;
      // What there was to say of these rows was said when they were first made.
      if (model.computed) await model.computed.fill({ client, table: version.table, tableOf, log: () => {} });
      else await client.query(`insert into ${version.table} ${pointAt(model, tableOf)}`);
      filled.push(model.name);
    });
  }
  return filled;
}
