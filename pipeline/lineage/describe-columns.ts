import type { Project } from '../project.ts';
import { traceProject } from './trace-project.ts';

/** Each column's description, declared or inherited, by its full name. A model that cannot be traced inherits none. */
export function describeColumns(project: Pick<Project, 'contracts' | 'models'>): Map<string, string> {
  const declared = project.models.flatMap(({ relation, declaration }) =>
    Object.entries(declaration.columns).map(([name, { description }]) => ({ id: `${relation}.${name}`, description })),
  );
  const columns = [...declared, ...traceProject(project).columns.values()];
  return new Map(columns.flatMap(({ id, description }) => (description ? [[id, description]] : [])));
}
