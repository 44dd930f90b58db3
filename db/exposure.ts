import type { NodeType } from '../core/ids.ts';

export const FACT_TYPES = ['text', 'number', 'date', 'boolean', 'list', 'link', 'image'] as const;
export type FactType = (typeof FACT_TYPES)[number];

export interface ExposedColumn {
  name: string;
  label: string;
  description: string | null;
  /** As its model declares it: `bigint`, `numeric(3,1)`. */
  sqlType: string;
  /** Null for a type that cannot be a fact, such as `jsonb`. A `date` may be a timestamp; a `list` is any array. */
  type: FactType | null;
}

/** A mart whose model asks for a place in the API. */
export interface ExposedMart {
  /** Its name among the build's tables. */
  name: string;
  description: string | null;
  /** The credit that must be shown with its data. */
  attribution: string | null;
  /** The picture that goes with the attribution, as a `data:` URL. */
  logo?: string;
  /** The column that `expiresAt` was read from, which is no fact. */
  expires?: string;
  /** When its data may no longer be shown, in milliseconds since 1970. */
  expiresAt?: number;
  /** The nodes that it gives facts to. Its key is then `title_id` or `person_id`. */
  extends: NodeType | null;
  /** Whether it can be read whole, at `/marts/{name}`. */
  isServed: boolean;
  /** Unique, never null, indexed, and never empty. */
  key: string[];
  columns: ExposedColumn[];
}

/** All that a build shows of users' own marts. It is published and rolled back with the build. */
export type Exposure = ExposedMart[];

/** A column that hangs on titles or on people. No two facts of one type of node share a name. */
export interface Fact extends ExposedColumn {
  type: FactType;
  node: NodeType;
  mart: string;
  attribution: string | null;
  logo: string | null;
}

export function factsOf(exposure: Exposure): Fact[] {
  return exposure.flatMap(({ name: mart, extends: node, attribution, logo = null, key, expires, columns }) =>
    columns.flatMap(({ type, ...column }) =>
      node && type && ![...key, expires].includes(column.name)
        ? [{ ...column, type, node, mart, attribution, logo }]
        : [],
    ),
  );
}
