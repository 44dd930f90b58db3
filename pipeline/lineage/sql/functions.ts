import type { FuncCall } from 'libpg-query';
import { nameParts } from '../../compile/syntax-tree.ts';

// What lineage must know of PostgreSQL's own functions, since it has no database to ask.

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

export const functionName = ({ funcname }: FuncCall): string => nameParts(funcname).at(-1) ?? '';

const ONE_COLUMN_SETS = words(`
  unnest generate_series generate_subscripts regexp_matches regexp_split_to_table string_to_table
  json_object_keys jsonb_object_keys jsonb_path_query jsonb_path_query_tz`);

/** Those that people put in FROM to give a value a name. */
export const SINGLE_VALUES = words(`
  now make_date make_interval date_trunc date_part extract to_char to_date age
  lower upper btrim concat concat_ws format replace split_part substring left right length
  regexp_match regexp_replace regexp_split_to_array string_to_array array_to_string array_length cardinality
  abs round floor ceil ln log power sqrt random to_tsvector to_tsquery plainto_tsquery websearch_to_tsquery`);

/** The names of the columns that a function gives, if it names them itself. */
export function resultColumnsOf(name: string): string[] | undefined {
  if (/^jsonb?_each(_text)?$/.test(name)) return ['key', 'value'];
  if (/^jsonb?_array_elements(_text)?$/.test(name)) return ['value'];
  return undefined;
}

export const returnsSet = (name: string): boolean => ONE_COLUMN_SETS.has(name) || resultColumnsOf(name) !== undefined;

/** Window functions whose result is a row's place in an order. */
export const RANKINGS = words('row_number rank dense_rank percent_rank cume_dist ntile');

/** They read a query or a table that is named in a string, where no parser sees it. */
export const hidesQuery = (name: string): boolean =>
  /^((query|table|cursor|schema|database)_to_xml\w*|dblink\w*|crosstab\d?|connectby|ts_stat)$/.test(name);
