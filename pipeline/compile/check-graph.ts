import { problemOf } from './compile-graph.ts';
import type { Model, ModelGraph, Problem } from './model.ts';

export const describeProblem = ({ model, file, message }: Problem): string =>
  `The model ${model} (${file}) cannot be built: ${message}.`;

/** Drafts are built after the publish, so nothing that is published can wait for one. */
export const draftsReadBy = (model: Model): Problem[] =>
  model.needs
    .filter((need) => model.layer !== 'draft' && need.startsWith('sandbox.'))
    .map((draft) => problemOf(model, `it reads the draft ${draft}; promote that to silver or gold first`));

/** Throws all that keeps the catalogue from being built, at once. A draft never does. */
export function checkGraph({ models, problems }: ModelGraph): void {
  const faults = [...problems.filter(({ layer }) => layer !== 'draft'), ...models.flatMap(draftsReadBy)];
  if (faults.length > 0) throw new Error(faults.map(describeProblem).join('\n'));
}
