import type pg from 'pg';
import { countOf } from '../../../core/format.ts';
import type { Model } from '../../compile/model.ts';
import { StepFailure } from '../../step.ts';

export const SAMPLE_SIZE = 20;

export type Row = Record<string, unknown>;

/** A test's failure, with the count and a sample, if its query returns any rows. */
export async function findFailure(
  client: pg.ClientBase,
  model: Model,
  test: string,
  query: string,
): Promise<StepFailure | null> {
  const { rows } = await client.query<{ row: Row; total: number }>(
    `select to_json(failing_row) as row, count(*) over () as total from (${query}\n) as failing_row limit ${SAMPLE_SIZE}`,
  );
  const total = rows[0]?.total;
  if (!total) return null;
  const extent = countOf(total, 'row');
  return new StepFailure(`The model ${model.name} failed its test "${test}" on ${extent}.`, {
    rows: rows.map(({ row }) => row),
  });
}
