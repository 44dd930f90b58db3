import { describeProblem } from './check-graph.ts';
import type { Model, ModelGraph } from './model.ts';

export class UnknownModel extends Error {}

/** These models and all that they need, in the order given by `models`, which puts needs first. */
export function withAncestors<T extends Model>(models: T[], chosen: Model[]): T[] {
  const relations = new Set(chosen.map(({ relation }) => relation));
  for (const model of models.toReversed()) {
    if (relations.has(model.relation)) for (const need of model.needs) relations.add(need);
  }
  return models.filter(({ relation }) => relations.has(relation));
}

function withDescendants(models: Model[], root: Model): Model[] {
  const relations = new Set([root.relation]);
  for (const model of models) if (model.needs.some((need) => relations.has(need))) relations.add(model.relation);
  return models.filter(({ relation }) => relations.has(relation));
}

/** `titles` or `imdb.titles` is one model; `titles+` adds all that read it, near or far. */
export function selectModels({ models, problems }: ModelGraph, selectors: string[]): Model[] {
  const chosen = selectors.flatMap((selector) => {
    const name = selector.trim().toLowerCase().replace(/\+$/, '');
    const model = models.find((model) => model.name === name || model.relation === name);
    if (!model) {
      const problem = problems.find(({ model }) => model === name.split('.').at(-1));
      if (problem) throw new Error(describeProblem(problem));
      const names = models.map((model) => model.name).sort();
      throw new UnknownModel(`There is no model named "${name}". The models are ${names.join(', ')}.`);
    }
    return selector.trim().endsWith('+') ? withDescendants(models, model) : [model];
  });
  return models.filter((model) => chosen.includes(model));
}
