import type { Model } from '../../compile/model.ts';
import { StepFailure } from '../../step.ts';
import { isFaultOfSql } from '../stored/sql-states.ts';

const VERSION_SUFFIX = /__[0-9a-f]{10}/g;

/** Puts PostgreSQL's complaint about a model in the words of its author. Other errors pass as they are. */
export function explainFailure(model: Model, error: unknown): unknown {
  if (!isFaultOfSql(error)) return error;
  const [cause, ...advice] = [error.message, error.detail, error.hint].filter(Boolean);
  const message = [`The model ${model.name} (${model.file}) failed: ${cause}.`, ...advice].join(' ');
  return new StepFailure(message.replace(VERSION_SUFFIX, ''), { cause: error });
}
