import { z } from 'zod';

const sql = z.string().trim().min(1);
/** Left blank in YAML, it is null. */
const prose = z.preprocess((text) => text ?? undefined, z.string().trim().optional());
const row = z.record(z.string(), z.json());

/** What a model can extend. */
export const NODES = {
  titles: { type: 'title', idColumn: 'title_id' },
  people: { type: 'person', idColumn: 'person_id' },
} as const;

const columnSchema = z.strictObject({
  /** As PostgreSQL spells it: `bigint`, `text[]`, `numeric(3,1)`. Required in gold. */
  type: sql.optional(),
  description: prose,
  /** A fact's name for people, such as "Oscar wins". */
  label: prose,
  /** A fact that holds a URL is drawn as one of these, and not as text. */
  show: z.enum(['link', 'image']).optional(),
  notNull: z.boolean().default(false),
  /** A column that holds every non-null value of this one, such as `imdb.titles.id`. */
  references: z
    .string()
    .regex(/^\w+\.\w+\.\w+$/, 'Name a column as SCHEMA.MODEL.COLUMN')
    .optional(),
});

const indexSchema = z.strictObject({
  /** What goes between the parentheses of `create index`: `votes desc, id` or `name gin_trgm_ops`. */
  on: sql,
  using: z.enum(['btree', 'hash', 'gin', 'gist', 'spgist', 'brin']).default('btree'),
  unique: z.boolean().default(false),
  include: z.array(z.string()).default([]),
  where: sql.optional(),
  /** Storage parameters, such as `fastupdate = off`. */
  with: sql.optional(),
});

const testSchema = z
  .strictObject({
    name: z.string().min(1),
    /** A condition that no row may make false. */
    check: sql.optional(),
    /** A SELECT that must return no rows. */
    query: sql.optional(),
    /** With `warn`, failing rows are reported and the build goes on. */
    severity: z.enum(['error', 'warn']).default('error'),
  })
  .refine((test) => (test.check === undefined) !== (test.query === undefined), 'Give either check or query');

const unitTestSchema = z.strictObject({
  name: z.string().min(1),
  /** Rows by input, such as `imdb.titles`. An input left out is empty, and a column left out is null. */
  given: z.record(z.string(), z.array(row)),
  /** All the rows that come out, in any order. Only the columns named are compared. */
  expect: z.array(row),
});

const settingsSchema = z.strictObject({
  description: prose,
  /** What one row stands for, such as "one row per title and person". */
  grain: prose,
  /** Only bronze and silver models can be views: what is published must not change between builds. */
  materialized: z.enum(['table', 'view']).default('table'),
  /** Tested to be unique and never null. A mart keeps the unique index that tested it. */
  key: z.array(z.string()).default([]),
  /** A mart that serves the API alone, so BI users do not see it. */
  internal: z.boolean().default(false),
  /** Its columns become facts of these nodes, in the API and the explorer. */
  extends: z.enum(['titles', 'people']).optional(),
  /** The API serves the whole mart. */
  serve: z.boolean().default(false),
  /** The credit that the data's owner asks for, shown with its facts. */
  attribution: prose,
  /** A picture to show with the attribution, by its path from this file's folder. */
  logo: z
    .string()
    .regex(/\.(svg|png)$/i, 'Name an SVG or PNG file')
    .optional(),
  /** A column of dates. Once the earliest has come, the API serves nothing of the mart. */
  expires: z.string().optional(),
  /** False keeps the query to one process even while cores are idle. */
  parallel: z.boolean().default(true),
  columns: z.record(z.string(), columnSchema).default({}),
  indexes: z.array(indexSchema).default([]),
  tests: z.array(testSchema).default([]),
  unitTests: z.array(unitTestSchema).default([]),
});

/** The YAML file beside a model's SQL. A model that extends nodes has their id as its key. */
export const declarationSchema = settingsSchema.transform((declared) =>
  declared.extends && declared.key.length === 0 ? { ...declared, key: [NODES[declared.extends].idColumn] } : declared,
);

export type ColumnDeclaration = z.infer<typeof columnSchema>;
export type Declaration = z.infer<typeof settingsSchema>;
export type IndexDeclaration = z.infer<typeof indexSchema>;
export type Severity = z.infer<typeof testSchema>['severity'];
export type UnitTest = z.infer<typeof unitTestSchema>;
