import { loadModule } from 'libpg-query';
import { compileModel, type ModelText } from './compile-model.ts';
import { checkFactsBeside } from './exposure.ts';
import type { Model, ModelGraph, Problem } from './model.ts';

export const problemOf = ({ name, layer, file }: Pick<Model, 'name' | 'layer' | 'file'>, message: string): Problem => ({
  model: name,
  layer,
  file,
  message,
});

function compileEach(texts: ModelText[], problems: Problem[]): Model[] {
  const models = new Map<string, Model>();
  for (const text of texts) {
    try {
      const namesake = models.get(text.name);
      if (namesake) throw new Error(`${namesake.file} already has this name; rename or remove one of them`);
      const model = compileModel(text);
      checkFactsBeside(model, models.values());
      models.set(text.name, model);
    } catch (error) {
      problems.push(problemOf(text, (error as Error).message));
    }
  }
  return [...models.values()];
}

function explainUnknown(relation: string, models: Model[], problems: Problem[]): string {
  const name = relation.split('.').at(-1);
  const meant = models.find((model) => model.name === name);
  if (meant) return `it reads ${relation}, which is not a model; write ${meant.relation}`;
  if (problems.some(({ model }) => model === name)) return `it reads ${relation}, which cannot be built`;
  return `it reads ${relation}, which is neither a model nor a source`;
}

/** Orders the models by what their SQL reads, and sets aside all that cannot be built, each with its reason. */
export async function compileGraph(
  texts: ModelText[],
  stagingTables: string[],
  unreadable: Problem[] = [],
): Promise<ModelGraph> {
  await loadModule();
  const problems = [...unreadable];
  const compiled = compileEach(texts, problems);
  const byRelation = new Map(compiled.map((model) => [model.relation, model]));
  const buildable = new Map(stagingTables.map((table) => [table, true]));
  const models: Model[] = [];

  function findFault(model: Model, path: string[]): string | undefined {
    for (const relation of model.needs) {
      if (path.includes(relation)) {
        return `it depends on itself: ${[...path.slice(path.indexOf(relation)), relation].join(' reads ')}`;
      }
      const parent = byRelation.get(relation);
      if (parent) visit(parent, path);
      if (!buildable.has(relation)) return explainUnknown(relation, compiled, problems);
      if (!buildable.get(relation)) return `it reads ${relation}, which cannot be built`;
    }
    return undefined;
  }

  function visit(model: Model, path: string[]): void {
    if (buildable.has(model.relation)) return;
    const fault = findFault(model, [...path, model.relation]);
    buildable.set(model.relation, fault === undefined);
    if (fault === undefined) models.push(model);
    else problems.push(problemOf(model, fault));
  }

  for (const model of compiled) visit(model, []);
  return { models, problems };
}
