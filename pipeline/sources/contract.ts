import ms from 'ms';
import { z } from 'zod';
import { whyNotASchedule } from '../cron.ts';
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
  dateOrder: z.enum(['day-first', 'month-first', 'year-first']).optional(),
  /** What a row's value must be among for the row to be in scope: a setting, or the ids that another source yields. */
  scope: z.enum(['kinds', 'roles', 'adult', 'regions', 'languages', 'titles', 'people', 'episodes']).optional(),
  /** The set of ids that this column's loaded values make up. */
  yields: z.enum(['titles', 'people', 'episodes']).optional(),
});

const text = z.string().min(1);

/** YAML reads the 5 of `[head, -n, 5]` as a number. */
const word = z.coerce.string<string>();

const DURATION_EXPECTED = 'expected a time with its unit, such as 90s, 12h or 30 days';

/** Written with its unit, and read as milliseconds. */
const duration = z
  .string(DURATION_EXPECTED)
  .regex(/\d ?[a-z]+$/i, DURATION_EXPECTED)
  .transform((written) => ms(written as ms.StringValue))
  .pipe(z.number(DURATION_EXPECTED).positive());

function isEncoding(name: string): boolean {
  try {
    return Boolean(new TextDecoder(name));
  } catch {
    return false;
  }
}

const pagingSchema = z.union(
  [
    z.literal('link'),
    z.strictObject({ next: text }),
    z.strictObject({ cursor: text, from: text }),
    z.strictObject({ page: text }),
    z.strictObject({ offset: text }),
  ],
  'expected link, { next: PATH }, { cursor: PARAMETER, from: PATH }, { page: PARAMETER } or { offset: PARAMETER }',
);

const settingsSchema = z.strictObject({
  version: z.literal(1).default(1),
  description: z.string().default(''),

  /** A URL, or a path from the config file's folder. IMDb's files have none: `--source` says where they are. */
  location: text.optional(),
  /** The config's setting without which one of IMDb's sources is off, and its table empty. */
  setting: z.enum(['localTitles', 'episodes']).optional(),
  /** The source whose file one of IMDb's sources reads a second time. */
  fileOf: text.optional(),
  /** What to read from the database at `location`. */
  table: text.optional(),
  query: text.optional(),
  /** A program and its arguments. What it prints is the file. */
  command: z.array(word, 'expected a list, such as [python3, export.py]').min(1).optional(),
  /** How long one fetch may take: a command or a query is then stopped, and `each` leaves the rest for the next run. */
  timeout: duration.optional(),

  headers: z.record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), word).optional(),
  paging: pagingSchema.optional(),
  /** The query parameter that carries the highest watermark loaded. */
  since: text.optional(),
  /** The most requests a second. */
  rate: z.number().positive().optional(),
  /** A SELECT on the marts. Each of its rows fills the `{name}`s in `location`, for one request. */
  each: text.optional(),
  refreshAfter: duration.optional(),

  /** `imdb` is tab-separated with no quoting, and `\N` for null. */
  format: z.enum(['imdb', 'csv', 'tsv', 'jsonl', 'json', 'xlsx']).optional(),
  /** A file in a ZIP archive. */
  entry: text.optional(),
  sheet: z.union([text, z.int().transform(String)]).optional(),
  encoding: text.refine(isEncoding, 'expected the name of an encoding, such as windows-1252 or utf-16le').optional(),
  /** False when the file's first row is data. */
  header: z.boolean().optional(),
  /** The path to the array of rows in a JSON document. */
  rows: text.optional(),

  mode: z.enum(['replace', 'append', 'upsert']).default('replace'),
  key: z.array(columnName).default([]),
  watermark: columnName.optional(),
  /** A file with fewer rows is refused. For IMDb's files it holds only when they come from IMDb itself. */
  floor: z.int().nonnegative().default(0),
  /** A file with more rejects is refused: a number of rows, or a share of those checked, such as `5%`. */
  maxRejects: z
    .union(
      [z.int().nonnegative(), z.string().regex(/^(100|\d\d?(\.\d+)?)%$/)],
      'expected a number of rows, or a share such as 5%',
    )
    .optional(),
  /** A cron expression, for a source that is fetched at times of its own. */
  schedule: text
    .superRefine((expression, context) => {
      const fault = whyNotASchedule(expression);
      if (fault) context.addIssue({ code: 'custom', message: fault });
    })
    .optional(),
  /** The columns by which a row without an id is matched to a title. */
  match: z.strictObject({ name: columnName, year: columnName.optional(), kind: columnName.optional() }).optional(),
  columns: z.array(columnSchema).min(1).max(MAX_COLUMNS),
});

type Settings = z.output<typeof settingsSchema>;
type Fault = (setting: keyof Settings, message: string) => void;

/** The columns that `match` adds to a source's own. */
const MATCH_COLUMNS = ['title_id', 'match', 'candidates', 'exact_match'];

function checkColumns({ columns, key, mode, watermark, match }: Settings, fault: Fault): void {
  const names = columns.map((column) => column.name);
  for (const name of names.filter((name, at) => names.indexOf(name) < at)) fault('columns', `${name} is there twice`);
  const mustExist = (setting: keyof Settings, named: (string | undefined)[]): void => {
    for (const name of named) if (name && !names.includes(name)) fault(setting, `${name} is not a column`);
  };
  mustExist('key', key);
  mustExist('watermark', [watermark]);
  mustExist('match', Object.values(match ?? {}));
  if (mode === 'append' && !watermark) fault('watermark', 'append needs the column that grows, such as a year');
  if (mode === 'upsert' && key.length === 0) fault('key', 'upsert needs the columns that identify a row');
  const taken = match && names.find((name) => MATCH_COLUMNS.includes(name));
  if (taken) fault('match', `it adds a column named ${taken}, so give the source's own another name`);
}

/** A setting that would have no effect is refused, since whoever wrote it expects one. */
function checkCollection(settings: Settings, fault: Fault): void {
  const { table, query, command, paging, each, format, since, mode, watermark } = settings;
  const refuse = (names: (keyof Settings)[], reason: string): void => {
    for (const name of names) if (settings[name] !== undefined) fault(name, reason);
  };
  const forRequests: (keyof Settings)[] = ['headers', 'paging', 'since', 'rate', 'each'];
  if (table || query) {
    refuse(['format', 'entry', 'sheet', 'encoding', 'header', 'rows'], 'leave it out for a database');
    refuse([...forRequests, 'command'], 'it does not go with table or query');
    if (table) refuse(['query'], 'give either table or query');
  } else if (/^postgres(ql)?:/i.test(settings.location ?? '')) {
    fault('table', 'a database needs table or query');
  } else if (!format) {
    fault('format', 'expected csv, tsv, jsonl, json, xlsx or imdb; for a database, give table or query instead');
  }
  if (command) refuse([...forRequests, 'location'], 'it does not go with command');
  if (format !== 'json') refuse(['rows', 'paging', 'each'], 'it needs format: json');
  if (format !== 'xlsx') refuse(['sheet'], 'it needs format: xlsx');
  if (each) refuse(['paging', 'since'], 'it does not go with each');
  else refuse(['refreshAfter'], 'it needs each');
  if (!(table || query || command || each || paging)) refuse(['timeout'], 'it does not apply to a single file');
  if (since && (!watermark || mode === 'replace')) fault('since', 'it needs a watermark, and mode append or upsert');
}

export const contractSchema = settingsSchema.superRefine((settings, context) => {
  const fault: Fault = (setting, message) => context.addIssue({ code: 'custom', path: [setting], message });
  checkColumns(settings, fault);
  checkCollection(settings, fault);
});

export type ContractDeclaration = z.input<typeof contractSchema>;
export type ColumnDeclaration = z.input<typeof columnSchema>;

export interface Column extends z.output<typeof columnSchema> {
  field: string;
}

export type Paging = z.output<typeof pagingSchema>;

/**
 * How the file that is loaded is written. Collectors have formats of their own: a database's rows are kept in `copy`,
 * which is COPY's text under a header, and an API's as JSON Lines, from its `pages` or its `answers` to `each`.
 */
export type FileFormat = NonNullable<Settings['format']> | 'copy' | 'pages' | 'answers';

export interface Contract extends Omit<Settings, 'format' | 'table'> {
  /** Its file's name without `.yaml`, as in steps and messages: `title.basics`. */
  name: string;
  /** Its table in `staging`: `title_basics`. */
  table: string;
  /** What its `table` setting names, in the database at `location`. */
  sourceTable?: string;
  file: string;
  builtIn: boolean;
  format: FileFormat;
  columns: Column[];
}

/** The settings that say how to find the rows in a file. */
export type FileSettings = Pick<Contract, 'format' | 'entry' | 'sheet' | 'encoding' | 'header' | 'rows'>;

export function fileSettingsOf({ format, entry, sheet, encoding, header, rows }: FileSettings): FileSettings {
  return { format, entry, sheet, encoding, header, rows };
}
