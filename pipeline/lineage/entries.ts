import { bronzeModelOf, stagingTableOf } from '../compile/bronze-model.ts';
import type { Declaration, IndexDeclaration } from '../compile/declaration.ts';
import { hasReaders, type Layer, type Model } from '../compile/model.ts';
import type { Project } from '../project.ts';
import { COLUMN_TYPES } from '../sources/column-types.ts';
import type { Contract } from '../sources/contract.ts';
import type { Lineage, TracedColumn } from './trace-project.ts';

export interface EntryColumn
  extends Pick<TracedColumn, 'id' | 'name' | 'description' | 'describedAt' | 'values' | 'inApi'> {
  /** Null where only a build can tell. */
  type: string | null;
  /** A source column's heading in its file. */
  field?: string;
}

export interface EntryTest {
  name: string;
  sql?: string;
}

/** A source or a model, as the console and the manual's data dictionary tell of it. */
export interface Entry {
  relation: string;
  name: string;
  layer: 'source' | Layer;
  file: string;
  description: string | null;
  grain: string | null;
  key: string[];
  materialized: Declaration['materialized'];
  /** A mart that only the API sees. */
  internal: boolean;
  inputs: string[];
  columns: EntryColumn[];
  indexes: string[];
  tests: EntryTest[];
  sql: string | null;
}

function columnsOf(relation: string, lineage: Lineage): Omit<EntryColumn, 'type'>[] {
  const columns = lineage.relations.get(relation)?.columns ?? [];
  return columns.map(({ id, name, description, describedAt, values, inApi }) => ({
    id,
    name,
    description,
    describedAt,
    values,
    inApi,
  }));
}

const keyTest = (key: string[]): EntryTest[] =>
  key.length > 0 ? [{ name: `${key.join(' with ')} is unique and never null` }] : [];

function testsOfSource({ key, columns }: Contract): EntryTest[] {
  const names = columns.flatMap(({ name, required, min, max }) => [
    required && !key.includes(name) && `${name} is never null`,
    min !== undefined && `${name} is at least ${min}`,
    max !== undefined && `${name} is at most ${max}`,
  ]);
  return [...keyTest(key), { name: 'every value fits its type' }, ...names.flatMap((name) => (name ? [{ name }] : []))];
}

function sourceEntry(contract: Contract, lineage: Lineage): Entry {
  const { name, file, key, description } = contract;
  const relation = stagingTableOf(contract);
  return {
    relation,
    name,
    layer: 'source',
    file,
    description: description || null,
    grain: bronzeModelOf(contract).declaration.grain ?? null,
    key,
    materialized: 'table',
    internal: false,
    inputs: [],
    columns: columnsOf(relation, lineage).map((column, index) => {
      const declared = contract.columns[index];
      return { ...column, type: declared ? COLUMN_TYPES[declared.type].sql : null, field: declared?.field };
    }),
    indexes: [],
    tests: testsOfSource(contract),
    sql: null,
  };
}

function describeIndex({ unique, using, on, include, where }: IndexDeclaration): string {
  const parts = [unique && 'unique', `${using} (${on})`, include.length > 0 && `include (${include.join(', ')})`];
  return [...parts, where && `where ${where}`].filter(Boolean).join(' ');
}

function testsOfModel({ key, columns, tests, unitTests }: Declaration): EntryTest[] {
  return [
    ...keyTest(key),
    ...Object.entries(columns).flatMap(([name, { notNull, references }]) => [
      ...(notNull && !key.includes(name) ? [{ name: `${name} is never null` }] : []),
      ...(references ? [{ name: `${name} references ${references}` }] : []),
    ]),
    ...tests.map(({ name, check, query, severity }) => ({
      name: severity === 'warn' ? `${name} (warns)` : name,
      sql: check ?? query,
    })),
    ...unitTests.map(({ name }) => ({ name: `${name} (unit test)` })),
  ];
}

function modelEntry(model: Model, lineage: Lineage): Entry {
  const { relation, name, layer, file, inputs, sql, declaration } = model;
  const { description = null, grain = null, key, materialized, internal, columns, indexes } = declaration;
  const keyIndex = hasReaders(layer) && key.length > 0 ? [`unique btree (${key.join(', ')})`] : [];
  return {
    ...{ relation, name, layer, file, description, grain, key, materialized, internal, inputs, sql },
    columns: columnsOf(relation, lineage).map((column) => ({ ...column, type: columns[column.name]?.type ?? null })),
    indexes: [...keyIndex, ...indexes.map(describeIndex)],
    tests: testsOfModel(declaration),
  };
}

/** Every source, then every model after its inputs. */
export function listEntries({ contracts, models }: Pick<Project, 'contracts' | 'models'>, lineage: Lineage): Entry[] {
  return [
    ...contracts.map((contract) => sourceEntry(contract, lineage)),
    ...models.map((model) => modelEntry(model, lineage)),
  ];
}
