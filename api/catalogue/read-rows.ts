import { formatId, type NodeKey, type NodeType } from '../../core/ids.ts';
import { type Fact, factsOf } from '../../db/exposure.ts';
import type { Marts } from '../../db/marts.ts';
import { factSql, ID_COLUMNS } from '../facts/fact-sql.ts';
import { NODE_COLUMNS, type Node } from '../nodes/schemas.ts';

export interface CreditKey {
  title: number;
  person: number;
}

export interface Rows {
  node(key: NodeKey): Node | undefined;
  /** By the credit's place among those asked for. */
  characters(place: number): string[];
}

/** A JSON array, which Node parses natively and PostgreSQL writes faster than an object. */
type Row = [key: number, ...values: unknown[]];
type CreditRow = [place: number, characters: string[]];

/** A mart that gives nodes their fields or their facts. */
interface Part {
  sql: string;
  addTo(nodes: Record<NodeType, Map<number, Node>>, row: Row): void;
}

const MARTS: Record<NodeType, string> = { title: 'titles', person: 'people' };

const snakeCase = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const KEYS: Record<NodeType, string> = { title: '$1', person: '$2' };

// The array of keys hides in a subquery. The planner then cannot see its length, and keeps one plan for every call.
const rowsSql = (table: string, type: NodeType, id: string, values: string[]): string => `(
  select json_agg(json_build_array(mart.${id}, ${values.join(', ')}))
  from ${table} as mart where mart.${id} = any((select ${KEYS[type]}::bigint[])::bigint[])
)`;

function fieldsPart(marts: Marts, type: NodeType): Part {
  const fields = Object.keys(NODE_COLUMNS[type]).filter((field) => field !== 'id');
  const values = fields.map((field) => `mart.${snakeCase(field)}`);
  return {
    sql: rowsSql(marts.table(MARTS[type]), type, 'id', values),
    addTo(nodes, row) {
      const node: Record<string, unknown> = { id: formatId(type, row[0]), type };
      for (let at = 0; at < fields.length; at++) node[fields[at] as string] = row[at + 1];
      if (typeof node.knownForId === 'number') node.knownForId = formatId('title', node.knownForId);
      node.facts = {};
      nodes[type].set(row[0], node as Node);
    },
  };
}

/** A scan of its own takes PostgreSQL 4.5 microseconds for ten facts, where a join to the node took 5.5. */
function factsPart(marts: Marts, mart: string, type: NodeType, facts: Fact[]): Part {
  const values = facts.map((fact) => factSql(fact, 'mart'));
  return {
    sql: rowsSql(marts.table(mart), type, ID_COLUMNS[type], values),
    addTo(nodes, row) {
      const own: Record<string, unknown> = nodes[type].get(row[0])?.facts ?? {};
      for (let at = 0; at < facts.length; at++) if (row[at + 1] !== null) own[(facts[at] as Fact).name] = row[at + 1];
    },
  };
}

/** The one query behind every reply, as one build needs it. */
export class RowReader {
  readonly sql: string;
  readonly #marts: Marts;
  readonly #parts: Part[];

  constructor(marts: Marts) {
    this.#marts = marts;
    this.#parts = [
      fieldsPart(marts, 'title'),
      fieldsPart(marts, 'person'),
      ...marts.build.exposure.flatMap((mart) => {
        const facts = factsOf([mart]);
        return facts[0] ? [factsPart(marts, mart.name, facts[0].node, facts)] : [];
      }),
    ];
    this.sql = `
      select ${this.#parts.map(({ sql }, at) => `${sql} as part_${at}`).join(', ')}, (
        select json_agg(json_build_array(place - 1, characters))
        from unnest((select $3::bigint[]), (select $4::bigint[])) with ordinality as wanted (title_id, person_id, place)
        join ${marts.table('credits')} using (title_id, person_id)
      ) as credits`;
  }

  async read(keys: NodeKey[], credits: CreditKey[]): Promise<Rows> {
    const lists = [
      keys.filter(({ type }) => type === 'title').map(({ key }) => key),
      keys.filter(({ type }) => type === 'person').map(({ key }) => key),
      credits.map(({ title }) => title),
      credits.map(({ person }) => person),
    ];
    const [found] = await this.#marts.query<Record<`part_${number}`, Row[] | null> & { credits: CreditRow[] | null }>(
      this.sql,
      // The driver would quote and escape each number.
      lists.map((numbers) => `{${numbers}}`),
    );
    const nodes = { title: new Map<number, Node>(), person: new Map<number, Node>() };
    for (const [at, part] of this.#parts.entries())
      for (const row of found?.[`part_${at}`] ?? []) part.addTo(nodes, row);
    const characters = new Map(found?.credits);
    return { node: ({ type, key }) => nodes[type].get(key), characters: (place) => characters.get(place) ?? [] };
  }
}
