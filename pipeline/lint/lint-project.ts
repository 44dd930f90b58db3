import type { Problem } from '../compile/model.ts';
import { reverse } from '../lineage/reach.ts';
import { traceProject } from '../lineage/trace-project.ts';
import type { Project } from '../project.ts';
import type { Finding, Rule, Surroundings } from './rule.ts';
import * as declarations from './rules/declaration-rules.ts';
import * as layers from './rules/layer-rules.ts';
import * as purposes from './rules/purpose-rules.ts';

export const RULES = {
  'only-bronze-reads-staging': layers.onlyBronzeReadsStaging,
  'bronze-reads-one-source': layers.bronzeReadsOneSource,
  'bronze-has-no-joins': layers.bronzeHasNoJoins,
  'reads-no-later-layer': layers.readsNoLaterLayer,
  'published-reads-no-draft': layers.publishedReadsNoDraft,
  'name-fits-layer': layers.nameFitsLayer,
  'no-pass-through': purposes.noPassThrough,
  'no-unused-source': purposes.noUnusedSource,
  'no-orphan-model': purposes.noOrphanModel,
  'has-grain': declarations.hasGrain,
  'has-tested-key': declarations.hasTestedKey,
  'declares-real-columns': declarations.declaresRealColumns,
  'gold-columns-are-typed': declarations.goldColumnsAreTyped,
  'gold-columns-are-described': declarations.goldColumnsAreDescribed,
} satisfies Record<string, Rule>;

const findingsOf = (problems: Problem[], rule: string, verb: string, remedy: string): Finding[] =>
  problems.map(({ model, file, message }) => ({ rule, model, file, message: `${model} ${verb}: ${message}.`, remedy }));

/** Every finding at once, in the order of the graph. */
export function lintProject(project: Pick<Project, 'contracts' | 'models' | 'problems'>): Finding[] {
  const models = new Map(project.models.map((model) => [model.relation, model]));
  const surroundings: Surroundings = {
    lineage: traceProject(project),
    isComplete: project.problems.length === 0,
    modelOf: (relation) => models.get(relation),
    readersOf: reverse(models.keys(), (relation) => models.get(relation)?.needs ?? []),
  };
  const broken = project.models.flatMap((model) =>
    Object.entries(RULES).flatMap(([rule, check]) =>
      check(model, surroundings).map(({ fault, remedy, file = model.file }) => ({
        rule,
        model: model.name,
        file,
        message: `${model.name} ${fault}.`,
        remedy,
      })),
    ),
  );
  return [
    ...findingsOf(project.problems, 'compiles', 'cannot be built', 'Mend it: the other rules check it only then.'),
    ...findingsOf(
      surroundings.lineage.problems,
      'traceable',
      'cannot be traced',
      'Mend the SQL, so that every column has a known origin.',
    ),
    ...broken,
  ];
}
