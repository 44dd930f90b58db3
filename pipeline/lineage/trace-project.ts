import { stagingTableOf } from '../compile/bronze-model.ts';
import { problemOf } from '../compile/compile-graph.ts';
import { placesInApi } from '../compile/exposure.ts';
import type { Model, Problem } from '../compile/model.ts';
import type { Project } from '../project.ts';
import type { Contract } from '../sources/contract.ts';
import type { Flow } from './sql/flow.ts';
import { traceQuery } from './sql/trace-query.ts';

/** The columns that decide which rows there are, or which go into a value, without being part of it. */
export interface Shaping {
  keys: string[];
  filters: string[];
}

/** A column and its nearest inputs. Columns are named in full throughout, as `imdb.titles.rating`. */
export interface TracedColumn extends Shaping {
  id: string;
  name: string;
  relation: string;
  values: string[];
  /** The relations whose rows it counts, as `count(*)` does. */
  countsRowsOf: string[];
  /** Its own, or else that of the column that it passes on unchanged. */
  description: string | null;
  /** The column that it passes on unchanged. */
  copyOf: string | null;
  /** The column whose description it inherits. */
  describedAt: string | null;
  /** Where the API shows a column of the user's, such as `facts.oscar_wins of titles`. */
  inApi: string[];
}

/** A model, or a source's staging table. */
export interface TracedRelation extends Shaping {
  relation: string;
  inputs: string[];
  columns: TracedColumn[];
  /** Every input column that its SQL names, even to no effect. */
  named: string[];
}

export interface Lineage {
  /** Each after its inputs. */
  relations: Map<string, TracedRelation>;
  columns: Map<string, TracedColumn>;
  /** The models whose SQL parses but cannot be followed, and those that read them. */
  problems: Problem[];
}

const shapingOf = ({ keys, filters }: Flow): Shaping => ({ keys: [...keys], filters: [...filters] });

/** The scan keeps one row per key, and only the rows in scope, so it too has keys and filters. */
function traceSource(contract: Contract): TracedRelation {
  const relation = stagingTableOf(contract);
  const idOf = (name: string): string => `${relation}.${name}`;
  const origin = {
    relation,
    values: [],
    countsRowsOf: [],
    keys: [],
    filters: [],
    copyOf: null,
    describedAt: null,
    inApi: [],
  };
  const filters = contract.columns.filter(({ name, scope }) => scope || name === contract.watermark);
  return {
    relation,
    inputs: [],
    named: [],
    keys: contract.key.map(idOf),
    filters: filters.map(({ name }) => idOf(name)),
    columns: contract.columns.map(({ name, description }) => ({
      ...origin,
      id: idOf(name),
      name,
      description: description || null,
    })),
  };
}

function traceModel(model: Model, { relations, columns }: Lineage): TracedRelation {
  const { relation, inputs, declaration } = model;
  const untraced = inputs.find((input) => !relations.has(input));
  if (untraced) throw new Error(`it reads ${untraced}, whose columns cannot be followed`);
  const traced = traceQuery(model, (input) => relations.get(input)?.columns.map(({ name }) => name));
  const ownColumns = traced.columns.map(({ name, copyOf = null, ...flow }) => {
    const own = declaration.columns[name]?.description;
    const original = own ? undefined : columns.get(copyOf ?? '');
    return {
      ...shapingOf(flow),
      id: `${relation}.${name}`,
      name,
      relation,
      values: [...flow.values],
      countsRowsOf: [...flow.rowsOf],
      copyOf,
      description: own || (original?.description ?? null),
      describedAt: original?.description ? (original.describedAt ?? original.id) : null,
      inApi: placesInApi(model, name),
    };
  });
  return { ...shapingOf(traced.shape), relation, inputs, columns: ownColumns, named: [...traced.named] };
}

/** Follows every column of every model, from the contracts and the SQL alone. */
export function traceProject({ contracts, models }: Pick<Project, 'contracts' | 'models'>): Lineage {
  const lineage: Lineage = { relations: new Map(), columns: new Map(), problems: [] };
  const add = (traced: TracedRelation): void => {
    lineage.relations.set(traced.relation, traced);
    for (const column of traced.columns) lineage.columns.set(column.id, column);
  };
  for (const contract of contracts) add(traceSource(contract));
  for (const model of models) {
    try {
      add(traceModel(model, lineage));
    } catch (error) {
      lineage.problems.push(problemOf(model, (error as Error).message));
    }
  }
  return lineage;
}
