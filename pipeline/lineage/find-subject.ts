import { stagingTableOf } from '../compile/bronze-model.ts';
import type { Project } from '../project.ts';
import type { Lineage, TracedColumn, TracedRelation } from './trace-project.ts';

const MOST_SUGGESTIONS = 8;

/** A source's column also goes by its file's name and heading, as in `title.ratings.averageRating`. */
function sourceSpellings({ contracts }: Project): [string, string][] {
  return contracts.flatMap((contract): [string, string][] => {
    const relation = stagingTableOf(contract);
    const columns = contract.columns.flatMap(({ name, field }): [string, string][] => [
      [`${contract.name}.${field}`, `${relation}.${name}`],
      [`${relation}.${field}`, `${relation}.${name}`],
    ]);
    return [[contract.name, relation], ...columns];
  });
}

function explainUnknown(name: string, project: Project, lineage: Lineage): string {
  const [schema, table] = name.split('.');
  const broken = [...project.problems, ...lineage.problems].find(({ model }) => model === (table ?? schema));
  if (broken) return `${broken.file}: ${broken.message}.`;

  const relation = lineage.relations.get(`${schema}.${table}`);
  if (relation) {
    const names = relation.columns.map((column) => column.name).join(', ');
    return `There is no column ${name}; ${relation.relation} has ${names}.`;
  }
  const ids = [...lineage.relations.keys(), ...lineage.columns.keys()].reverse();
  const endings = name.split('.').map((_, start, parts) => `.${parts.slice(start).join('.')}`);
  const alike = endings.map((ending) => ids.filter((id) => id.endsWith(ending))).find((found) => found.length > 0);
  const remedy = alike
    ? `did you mean ${alike.slice(0, MOST_SUGGESTIONS).join(' or ')}?`
    : 'name one as SCHEMA.TABLE.COLUMN, or run lineage alone to see the models.';
  return `There is no column or model ${name}; ${remedy}`;
}

/** The column or the model that a person means, whatever its letter case and quotes. */
export function findSubject(typed: string, project: Project, lineage: Lineage): TracedColumn | TracedRelation {
  const name = typed.trim().replaceAll('"', '');
  const lookUp = (id: string): TracedColumn | TracedRelation | undefined =>
    lineage.columns.get(id) ?? lineage.relations.get(id);
  const ids = [...lineage.relations.keys(), ...lineage.columns.keys()];
  const spellings = [...ids.map((id) => [id, id] as const), ...sourceSpellings(project)];
  const spelled = spellings.find(([spelling]) => spelling.toLowerCase() === name.toLowerCase());
  const subject = lookUp(name) ?? (spelled && lookUp(spelled[1]));
  if (!subject) throw new Error(explainUnknown(name.toLowerCase(), project, lineage));
  return subject;
}
