import { z } from 'zod';
import { COLUMN_TYPES, type ColumnType } from './column-types.ts';

export const MAX_COLUMNS = 300;
export const SYSTEM_COLUMNS = ['tableoid', 'xmin', 'cmin', 'xmax', 'cmax', 'ctid'];

const columnName = z
  .string()
  .regex(/^[a-z_][a-z0-9_]{0,62}$/, 'expected up to 63 lower-case letters, digits and underscores')
  .refine((name) => !SYSTEM_COLUMNS.includes(name), 'PostgreSQL keeps that name for itself');

const columnSchema = z.strictObject({
  name: columnName,
  /** Its heading in the file, when that is not its name. */
  field: z.string().min(1).optional(),
  type: z.enum(Object.keys(COLUMN_TYPES) as ColumnType[]),
  description: z.string().default(''),
  /** A row without a value is rejected. Key and watermark columns always are required. */
  required: z.boolean().default(false),
  min: z.number().optional(),
  max: z.number().optional(),
  /** What parts the values of a `list`. */
  separator: z
    .string()
    .regex(/^\p{ASCII}$/u, 'expected one ASCII character')
    .default(','),
  /** What the file writes for a missing value, besides nothing and `\N`. */
  nulls: z.array(z.string()).default([]),
  decimalMark: z.enum(['.', ',']).default('.'),
  thousandsMark: z.enum([',', '.', ' ', "'"]).optional(),
  /** How to read a date such as 01/02/2024. */
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  /** What a row's value must be among for the row to be in scope: a setting, or the ids that another source yields. */
  scope: z.enum(['kinds', 'roles', 'adult', 'regions', 'languages', 'titles', 'people']).optional(),
  /** The set of ids that this column's loaded values make up. */
  yields: z.enum(['titles', 'people']).optional(),
});

export const contractSchema = z
  .strictObject({
    version: z.literal(1).default(1),
    description: z.string().default(''),
    /** A URL, or a path from the config file's folder. IMDb's files have none: `--source` says where they are. */
    location: z.string().min(1).optional(),
    /** `imdb` is tab-separated with no quoting, and `\N` for null. */
    format: z.enum(['imdb', 'csv', 'tsv', 'jsonl']),
    mode: z.enum(['replace', 'append', 'upsert']).default('replace'),
    key: z.array(columnName).default([]),
    watermark: columnName.optional(),
    /** A file with fewer rows is refused. For IMDb's files it holds only when they come from IMDb itself. */
    floor: z.int().nonnegative().default(0),
    columns: z.array(columnSchema).min(1).max(MAX_COLUMNS),
  })
  .superRefine(({ columns, key, mode, watermark }, context) => {
    const fault = (setting: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [setting], message });
    const names = columns.map((column) => column.name);
    for (const name of names.filter((name, at) => names.indexOf(name) < at)) fault('columns', `${name} is there twice`);
    for (const name of key.filter((name) => !names.includes(name))) fault('key', `${name} is not a column`);
    if (watermark && !names.includes(watermark)) fault('watermark', `${watermark} is not a column`);
    if (mode === 'append' && !watermark) fault('watermark', 'append needs the column that grows, such as a year');
    if (mode === 'upsert' && key.length === 0) fault('key', 'upsert needs the columns that identify a row');
  });

export type ContractDeclaration = z.input<typeof contractSchema>;
export type ColumnDeclaration = z.input<typeof columnSchema>;

export interface Column extends z.output<typeof columnSchema> {
  field: string;
}

export interface Contract extends z.output<typeof contractSchema> {
  /** Its file's name without `.yaml`, as in steps and messages: `title.basics`. */
  name: string;
  /** Its table in `staging`: `title_basics`. */
  table: string;
  file: string;
  builtIn: boolean;
  columns: Column[];
}
