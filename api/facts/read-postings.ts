import type pg from 'pg';
import { allocate } from '../../core/allocate.ts';
import type { NodeType } from '../../core/ids.ts';
import type { Fact, FactType } from '../../db/exposure.ts';
import { type Graph, vertexOf } from '../graph/graph.ts';
import { viewOf } from '../graph/load/packed.ts';
import { readRecords } from '../graph/load/read-records.ts';
import { factSql } from './fact-sql.ts';
import { MAX_FACET_VALUES } from './schemas.ts';
import type { Label, Postings } from './value-index.ts';

/** A column of a table that has one row for each of some titles, or of some people. */
export interface NodeColumn extends Pick<Fact, 'name' | 'type' | 'sqlType'> {
  node: NodeType;
  table: string;
  idColumn: string;
}

/** 53 bits, which a double holds exactly. Letter case is ignored, as in every filter. */
export const TEXT_KEY = '(hashtextextended(lower(value), 0) >> 11)::float8';

const KEYS: Partial<Record<FactType, string>> = {
  // Through text, as in a reply: a `real` 7.1 would otherwise become 7.0999999.
  number: 'value::text::float8',
  date: 'floor(extract(epoch from value) * 1000)::float8',
  boolean: 'value::integer::float8',
};

const RECORD_BYTES = 8;
const SAMPLE_ROWS = 20_000;

/** Each node's `id` and `value`. A list gives a row for each of its values. */
function entriesOf(column: NodeColumn): string {
  const value = factSql(column, 'mart');
  const values = column.type === 'list' ? `(select distinct unnest(${value}) as value)` : `(select ${value} as value)`;
  return `(
    select mart.${column.idColumn} as id, entry.value from ${column.table} as mart, lateral ${values} as entry
    where entry.value is not null
  ) as entries`;
}

/** False when its first rows alone have too many values for a facet, which spares reading a million overviews. */
export const mayHaveFacetSql = (column: NodeColumn): string => `
  select count(distinct value) <= ${MAX_FACET_VALUES} as "mayHaveFacet"
  from (select value from ${entriesOf(column)} limit ${SAMPLE_ROWS}) as sample`;

/** Rows of nodes that are not in the graph are left out. */
export async function readPostings(client: pg.Client, graph: Graph, column: NodeColumn): Promise<Postings> {
  const entries = entriesOf(column);
  const key = KEYS[column.type];
  const order = key ? 'value' : 'lower(value), value';
  const counted = await client.query<{ count: number }>(`select count(*) from ${entries}`);
  const most = counted.rows[0]?.count ?? 0;
  // Room for the most that there can be. What is never written to takes no memory.
  const [keys, starts, vertices] = [
    allocate(Float64Array, most),
    allocate(Uint32Array, most + 1),
    allocate(Uint32Array, most),
  ];

  let [values, found] = [0, 0];
  const rows = `
    select float8send(${key ?? TEXT_KEY}) || string_agg(float8send(id), '') from ${entries} group by value order by ${order}`;
  await readRecords(client, rows, RECORD_BYTES, (row, records) => {
    const view = viewOf(records);
    const isNewValue = row === values;
    if (isNewValue) keys[values++] = view.getFloat64(0);
    for (let at = isNewValue ? RECORD_BYTES : 0; at < records.length; at += RECORD_BYTES) {
      const vertex = vertexOf(graph, { type: column.node, key: view.getFloat64(at) });
      if (vertex !== undefined) vertices[found++] = vertex;
    }
    starts[values] = found;
  });

  const labelled = `select to_json(value) as label from ${entries} group by value order by ${order}`;
  const labels = values > MAX_FACET_VALUES ? null : (await client.query<{ label: Label }>(labelled)).rows;
  return { keys: keys.subarray(0, values), starts, vertices, labels: labels?.map(({ label }) => label) ?? null };
}
