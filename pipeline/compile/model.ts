import type { SelectStmt } from 'libpg-query';
import type pg from 'pg';
import type { StepContext } from '../step.ts';
import type { Declaration, Severity } from './declaration.ts';

/** In the order that data flows. */
export const LAYERS = ['bronze', 'silver', 'gold', 'draft'] as const;
export type Layer = (typeof LAYERS)[number];

export const LAYER_SCHEMAS = { bronze: 'bronze', silver: 'silver', gold: 'imdb', draft: 'sandbox' } as const;

/** Whether anyone but a model can read the layer. */
export const hasReaders = (layer: Layer): boolean => layer === 'gold' || layer === 'draft';

/** One parsed SELECT. */
export interface Query {
  sql: string;
  /** Its `location`s are byte offsets into `sql` as UTF-8. */
  ast: SelectStmt;
  /** The relations that it reads, each once, as `schema.name`. */
  inputs: string[];
}

/** A test of a model's rows, as a query that returns the rows that fail it. */
export interface QueryTest extends Query {
  name: string;
  severity: Severity;
}

export interface FillJob extends Pick<StepContext, 'log'> {
  /** It is inside a transaction. */
  client: pg.ClientBase;
  /** The model's table, which is empty. */
  table: string;
  tableOf(relation: string): string | undefined;
}

/** For a model whose rows the product works out. Its SQL then gives only its columns and their lineage. */
export interface Computed {
  /** The relations that `fill` reads, besides those in the SQL. */
  needs: string[];
  /** All else that the rows depend on. It counts in the fingerprint. */
  stamp: string;
  /** Returns the number of rows. */
  fill(job: FillJob): Promise<number>;
}

export interface Model extends Query {
  name: string;
  layer: Layer;
  /** What other models and people call it: `imdb.titles`. */
  relation: string;
  origin: 'generated' | 'built-in' | 'user';
  /** Its `.sql` file; for a generated model, its source's contract. */
  file: string;
  /** Where its declaration is, or would be. */
  declarationFile: string;
  declaration: Declaration;
  /** Its `references` and `query` tests. */
  queryTests: QueryTest[];
  computed?: Computed;
  /** The relations that must be ready first: its inputs, and whatever else its tests read. */
  needs: string[];
}

/** Why a model cannot be built. */
export interface Problem {
  model: string;
  layer: Layer;
  file: string;
  message: string;
}

export interface ModelGraph {
  /** The models that can be built, each after all that it needs. */
  models: Model[];
  /** One in a draft holds back that draft and its readers; any other stops a build before it starts. */
  problems: Problem[];
}
