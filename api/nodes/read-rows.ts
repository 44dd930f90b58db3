// PostgreSQL writes each node as JSON, so that a reply can pass it on unread.
import { formatId, type NodeKey, type NodeType } from '../../core/ids.ts';
import { type ExposedMart, factsOf } from '../../db/exposure.ts';
import type { Marts } from '../../db/marts.ts';
import { factMemberSql, ID_COLUMNS } from '../facts/fact-sql.ts';
import type { FactStore } from '../facts/fact-store.ts';
import { NODE_COLUMNS } from './schemas.ts';

export interface CreditKey {
  title: number;
  person: number;
}

/** Gives the JSON of a node, if it is among those that were read. */
export type NodeTexts = (key: NodeKey) => string | undefined;

export interface Rows {
  node: NodeTexts;
  /** A JSON array, by the credit's place among those asked for. */
  characters(place: number): string;
}

/** Where nodes are read from. The commands have no store of facts, and read them all from PostgreSQL. */
export interface NodeSource extends Marts {
  facts?: Pick<FactStore, 'held'>;
}

/** Each column holds lines of a number, a tab and some JSON, which itself has no line break. */
type Lines = Record<string, string | null>;

const linesSql = (number: string, json: string): string => `string_agg(concat(${number}, e'\\t', ${json}), e'\\n')`;

function byNumber(lines: string | null | undefined): Map<number, string> {
  const texts = new Map<number, string>();
  for (const line of lines?.split('\n') ?? []) texts.set(Number.parseInt(line, 10), line.slice(line.indexOf('\t') + 1));
  return texts;
}

/** A mart that gives nodes their fields or their facts. */
interface Part {
  mart: string;
  type: NodeType;
  /** Where the query puts its lines. */
  column: string;
  select(table: string, keys: string): string;
}

const snakeCase = (field: string): string => field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

const fieldSql = (field: string): string =>
  `${field === 'knownForId' ? `to_char(known_for_id, 'FM"tt"990000000')` : snakeCase(field)} as "${field}"`;

function fieldsPart(mart: string, type: NodeType): Part {
  const { id, ...fields } = NODE_COLUMNS[type];
  const columns = Object.keys(fields).map(fieldSql).join();
  return {
    mart,
    type,
    column: `${type}_fields`,
    select: (table, keys) =>
      `select ${linesSql('id', 'row_to_json(fields)')} from ${table}, lateral (select ${columns}) as fields where id = any(${keys})`,
  };
}

const FIELDS = { title: fieldsPart('titles', 'title'), person: fieldsPart('people', 'person') };

function factsPart(exposed: ExposedMart, place: number): Part[] {
  const facts = factsOf([exposed]);
  if (!facts[0]) return [];
  const { mart, node: type } = facts[0];
  const id = `mart.${ID_COLUMNS[type]}`;
  const lines = linesSql(id, `concat_ws(',', ${facts.map((fact) => factMemberSql(fact, 'mart'))})`);
  const select = (table: string, keys: string): string =>
    `select ${lines} from ${table} as mart where ${id} = any(${keys})`;
  return [{ mart, type, column: `facts_${place}`, select }];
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
        select ${linesSql('place - 1', 'array_to_json(characters)')}
        from unnest(${keysIn('$3')}, ${keysIn('$4')}) with ordinality as wanted (title_id, person_id, place)
        join ${this.#marts.table('credits')} using (title_id, person_id)
      ) as credits`;
  }

  /** The columns that read some nodes, given the SQL for arrays of their keys. Facts that the server holds need none. */
  nodeColumns(keys: Record<NodeType, string>): string {
    return [FIELDS.title, FIELDS.person, ...this.#facts.filter(({ mart }) => !this.#marts.facts?.held(mart))]
      .map(({ mart, type, column, select }) => `(${select(this.#marts.table(mart), keys[type])}) as ${column}`)
      .join();
  }

  nodesIn(found: Lines): NodeTexts {
    const fields = { title: byNumber(found[FIELDS.title.column]), person: byNumber(found[FIELDS.person.column]) };
    const marts = this.#facts.map(({ mart, type, column }) => ({
      type,
      facts: this.#marts.facts?.held(mart) ?? byNumber(found[column]),
    }));
    return ({ type, key }) => {
      const own = fields[type].get(key);
      if (!own) return undefined;
      let facts = '';
      for (const mart of marts) {
        const members = mart.type === type && mart.facts.get(key);
        if (members) facts += facts ? `,${members}` : members;
      }
      return `{"id":"${formatId(type, key)}","type":"${type}",${own.slice(1, -1)},"facts":{${facts}}}`;
    };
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
    const [found = {}] = await this.#marts.query<Lines>(this.sql, arrays);
    const characters = byNumber(found.credits);
    return { node: this.nodesIn(found), characters: (place) => characters.get(place) ?? '[]' };
  }
}

const readers = new WeakMap<NodeSource, RowReader>();

/** One for each build, since making one writes the SQL of every fact. */
export function readerOf(marts: NodeSource): RowReader {
  const reader = readers.get(marts) ?? new RowReader(marts);
  readers.set(marts, reader);
  return reader;
}
