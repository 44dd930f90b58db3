import { problemOf } from './compile-graph.ts';
import type { ModelGraph, Problem } from './model.ts';

export const describeProblem = ({ model, file, message }: Problem): string =>
  `The model ${model} (${file}) cannot be built: ${message}.`;

/** Throws all that keeps the catalogue from being built, at once. A draft never does. */
export function checkGraph({ models, problems }: ModelGraph): void {
  const published = models.filter(({ layer }) => layer !== 'draft');
  const faults = [
    ...problems.filter(({ layer }) => layer !== 'draft'),
    ...published.flatMap((model) =>
      model.needs
        .filter((need) => need.startsWith('sandbox.'))
        .map((draft) => problemOf(model, `it reads the draft ${draft}; promote that to silver or gold first`)),
    ),
  ];
  if (faults.length > 0) throw new Error(faults.map(describeProblem).join('\n'));
}
