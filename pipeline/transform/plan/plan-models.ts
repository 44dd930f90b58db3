import type { Model, ModelGraph } from '../../compile/model.ts';
import { selectModels, withAncestors } from '../../compile/select-models.ts';
import { definitionOf } from './fingerprint.ts';

export interface PlannedModel extends Model {
  definition: string;
  /** False when `--select` leaves it out. */
  isSelected: boolean;
}

/** What is selected and what it needs, and all else of the catalogue, which has to stay in step. */
export function planModels(graph: ModelGraph, select: string[], functionsSql: string): PlannedModel[] {
  const { models } = graph;
  const selected = new Set(select.length > 0 ? withAncestors(models, selectModels(graph, select)) : models);
  return models
    .filter((model) => model.layer !== 'draft' || selected.has(model))
    .map((model) => ({ ...model, definition: definitionOf(model, functionsSql), isSelected: selected.has(model) }));
}
