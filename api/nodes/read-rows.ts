import { formatId, type NodeKey, type NodeType } from '../../core/ids.ts';
import { type ExposedMart, factsOf } from '../../db/exposure.ts';
import type { Marts } from '../../db/marts.ts';
import { factSql, ID_COLUMNS } from '../facts/fact-sql.ts';
import type { FactStore } from '../facts/fact-store.ts';
import { type FactValue, NODE_COLUMNS, type Node } from './schemas.ts';

export interface CreditKey {
  title: number;
  person: number;
}

export interface Rows {
  node(key: NodeKey): Node | undefined;
  /** By the credit's place among those asked for. */
  characters(place: number): string[];
}

/** Where nodes are read from. The commands have no store of facts, and read them all from PostgreSQL. */
export interface NodeSource extends Marts {
  facts?: Pick<FactStore, 'held'>;
}

/** JSON arrays, which Node parses natively and PostgreSQL writes faster than objects. */
type Row = [key: number, ...values: unknown[]];
type CreditRow = [place: number, characters: string[]];

/** What `nodeColumns` finds. */
export type NodeRows = Record<string, Row[] | null>;
export type NodesByKey = Record<NodeType, Map<number, Node>>;

/** A mart that gives nodes their fields or their facts. */
interface Part {
  mart: string;
  /** Where the query puts its rows. */
  column: string;
  type: NodeType;
  id: string;
  names: string[];
  values: string[];
}

const snakeCase = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function fieldsPart(mart: string, type: NodeType): Part {
  const names = Object.keys(NODE_COLUMNS[type]).filter((field) => field !== 'id');
  return {
    mart,
    column: `${type}_fields`,
    type,
    id: 'id',
    names,
    values: names.map((field) => `mart.${snakeCase(field)}`),
  };
}

const FIELDS = [fieldsPart('titles', 'title'), fieldsPart('people', 'person')];

function factsPart(exposed: ExposedMart, place: number): Part[] {
  const facts = factsOf([exposed]);
  if (!facts[0]) return [];
  const { mart, node: type } = facts[0];
  const values = facts.map((fact) => factSql(fact, 'mart'));
  return [{ mart, column: `facts_${place}`, type, id: ID_COLUMNS[type], names: facts.map(({ name }) => name), values }];
}

function toNode({ type, names }: Part, row: Row): Node {
  const node: Record<string, unknown> = { id: formatId(type, row[0]), type };
  for (let at = 0; at < names.length; at++) node[names[at] as string] = row[at + 1];
  if (typeof node.knownForId === 'number') node.knownForId = formatId('title', node.knownForId);
  node.facts = {};
  return node as Node;
}

function addFacts(node: Node | undefined, { names }: Part, row: Row | undefined): void {
  if (!node || !row) return;
  for (let at = 0; at < names.length; at++)
    if (row[at + 1] !== null) node.facts[names[at] as string] = row[at + 1] as FactValue;
}

// An array hides in a subquery. The planner then cannot see its length, and keeps one plan for every call.
const keysIn = (parameter: string): string => `(select ${parameter}::bigint[])::bigint[]`;

/** The one query behind every reply, as one build needs it. */
export class RowReader {
  readonly #marts: NodeSource;
  readonly #facts: Part[];

  constructor(marts: NodeSource) {
    this.#marts = marts;
    this.#facts = marts.build.exposure.flatMap(factsPart);
  }

  get sql(): string {
    return `
      select ${this.nodeColumns({ title: keysIn('$1'), person: keysIn('$2') })}, (
        select json_agg(json_build_array(place - 1, characters))
        from unnest(${keysIn('$3')}, ${keysIn('$4')}) with ordinality as wanted (title_id, person_id, place)
        join ${this.#marts.table('credits')} using (title_id, person_id)
      ) as credits`;
  }

  /** The columns that read some nodes, given the SQL for arrays of their keys. Facts that the server holds need none. */
  nodeColumns(keys: Record<NodeType, string>): string {
    const columnOf = ({ mart, column, type, id, values }: Part): string => `(
      select json_agg(json_build_array(mart.${id}, ${values}))
      from ${this.#marts.table(mart)} as mart where mart.${id} = any(${keys[type]})
    ) as ${column}`;
    return [...FIELDS, ...this.#facts.filter(({ mart }) => !this.#marts.facts?.held(mart))].map(columnOf).join();
  }

  nodesIn(found: NodeRows): NodesByKey {
    const nodes: NodesByKey = { title: new Map(), person: new Map() };
    for (const part of FIELDS)
      for (const row of found[part.column] ?? []) nodes[part.type].set(row[0], toNode(part, row));
    for (const part of this.#facts) {
      const held = this.#marts.facts?.held(part.mart);
      if (held) for (const [key, node] of nodes[part.type]) addFacts(node, part, held(key));
      else for (const row of found[part.column] ?? []) addFacts(nodes[part.type].get(row[0]), part, row);
    }
    return nodes;
  }

  async read(keys: NodeKey[], credits: CreditKey[]): Promise<Rows> {
    const lists = [
      keys.filter(({ type }) => type === 'title').map(({ key }) => key),
      keys.filter(({ type }) => type === 'person').map(({ key }) => key),
      credits.map(({ title }) => title),
      credits.map(({ person }) => person),
    ];
    // The driver would quote and escape each number.
    const arrays = lists.map((numbers) => `{${numbers}}`);
    const [found = {}] = await this.#marts.query<NodeRows>(this.sql, arrays);
    const nodes = this.nodesIn(found);
    const characters = new Map(found.credits as CreditRow[] | null);
    return { node: ({ type, key }) => nodes[type].get(key), characters: (place) => characters.get(place) ?? [] };
  }
}
