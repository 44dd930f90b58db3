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

/** Its fields and then its facts, as a JSON array, which Node parses natively and PostgreSQL writes faster than an object. */
type NodeRow = [key: number, ...values: unknown[]];
type CreditRow = [place: number, characters: string[]];

interface NodeReader {
  sql: string;
  toNode(row: NodeRow): Node;
}

const MARTS: Record<NodeType, string> = { title: 'titles', person: 'people' };

const snakeCase = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

// The array of keys hides in a subquery. The planner then cannot see its length, and keeps one plan for every call.
function nodesSql(marts: Marts, type: NodeType, facts: Fact[], keys: string): string {
  const factMarts = [...new Set(facts.map(({ mart }) => mart))];
  const values = [
    ...Object.keys(NODE_COLUMNS[type]).map((field) => `node.${snakeCase(field)}`),
    ...facts.map((fact) => factSql(fact, `facts_${factMarts.indexOf(fact.mart)}`)),
  ];
  const joins = factMarts.map(
    (mart, at) => `left join ${marts.table(mart)} as facts_${at} on facts_${at}.${ID_COLUMNS[type]} = node.id`,
  );
  return `
    select json_agg(json_build_array(${values.join(', ')}))
    from ${marts.table(MARTS[type])} as node ${joins.join(' ')}
    where node.id = any((select ${keys}::bigint[])::bigint[])`;
}

function nodeReader(marts: Marts, type: NodeType, keys: string): NodeReader {
  const fields = Object.keys(NODE_COLUMNS[type]);
  const facts = factsOf(marts.build.exposure).filter(({ node }) => node === type);
  return {
    sql: nodesSql(marts, type, facts, keys),
    toNode(row) {
      const node: Record<string, unknown> = { id: formatId(type, row[0]), type };
      for (let at = 1; at < fields.length; at++) node[fields[at] as string] = row[at];
      if (typeof node.knownForId === 'number') node.knownForId = formatId('title', node.knownForId);
      const values: Record<string, unknown> = {};
      facts.forEach(({ name }, at) => {
        const value = row[fields.length + at];
        if (value !== null) values[name] = value;
      });
      node.facts = values;
      return node as Node;
    },
  };
}

/** The one query behind every reply, as one build needs it. */
export class RowReader {
  readonly sql: string;
  readonly #marts: Marts;
  readonly #readers: Record<NodeType, NodeReader>;

  constructor(marts: Marts) {
    this.#marts = marts;
    this.#readers = { title: nodeReader(marts, 'title', '$1'), person: nodeReader(marts, 'person', '$2') };
    this.sql = `
      select (${this.#readers.title.sql}) as title, (${this.#readers.person.sql}) as person, (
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
    const [found] = await this.#marts.query<Record<NodeType, NodeRow[] | null> & { credits: CreditRow[] | null }>(
      this.sql,
      // The driver would quote and escape each number.
      lists.map((numbers) => `{${numbers}}`),
    );
    const byKey = (type: NodeType): Map<number, Node> =>
      new Map(found?.[type]?.map((row) => [row[0], this.#readers[type].toNode(row)]));
    const nodes = { title: byKey('title'), person: byKey('person') };
    const characters = new Map(found?.credits);
    return { node: ({ type, key }) => nodes[type].get(key), characters: (place) => characters.get(place) ?? [] };
  }
}
