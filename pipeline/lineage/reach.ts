import { addTo } from '../../core/groups.ts';
import { stagingTableOf } from '../compile/bronze-model.ts';
import type { Project } from '../project.ts';
import type { Lineage } from './trace-project.ts';

export type Neighbours = (id: string) => string[];

/** All that can be reached from `starts`, nearest first, with the starts themselves. */
export function reach(starts: string[], next: Neighbours): string[] {
  const reached = new Set(starts);
  for (const id of reached) for (const neighbour of next(id)) reached.add(neighbour);
  return [...reached];
}

/** The way back along `next`. */
export function reverse(ids: Iterable<string>, next: Neighbours): Neighbours {
  const back = new Map<string, string[]>();
  for (const id of ids) for (const neighbour of next(id)) addTo(back, neighbour, id);
  return (id) => back.get(id) ?? [];
}

/** One step up and one step down, among columns or among models. */
export interface Directions {
  up: Neighbours;
  down: Neighbours;
}

export function valueFlow({ columns }: Lineage): Directions {
  const up: Neighbours = (id) => columns.get(id)?.values ?? [];
  return { up, down: reverse(columns.keys(), up) };
}

export function modelFlow({ relations }: Lineage): Directions {
  const up: Neighbours = (relation) => relations.get(relation)?.inputs ?? [];
  return { up, down: reverse(relations.keys(), up) };
}

/** The source columns that no gold model depends on, not even as a key or a filter. */
export function findUnused(project: Pick<Project, 'contracts' | 'models'>, { relations, columns }: Lineage): string[] {
  const columnsOf = (relation: string): string[] => relations.get(relation)?.columns.map(({ id }) => id) ?? [];
  // A relation stands for its rows: a column needs its own relation's rows, and they need their inputs' rows.
  const needsOf: Neighbours = (id) => {
    const [column, rows] = [columns.get(id), relations.get(id)];
    if (column) return [...column.values, ...column.keys, ...column.filters, column.relation];
    return rows ? [...rows.keys, ...rows.filters, ...rows.inputs] : [];
  };
  const marts = project.models.filter(({ layer }) => layer === 'gold').map(({ relation }) => relation);
  const needed = new Set(reach([...marts, ...marts.flatMap(columnsOf)], needsOf));
  return project.contracts.flatMap((contract) => columnsOf(stagingTableOf(contract))).filter((id) => !needed.has(id));
}
