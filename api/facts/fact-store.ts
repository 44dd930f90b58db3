import type pg from 'pg';
import type { NodeType } from '../../core/ids.ts';
import { withClient } from '../../db/connections.ts';
import { type Fact, factsOf } from '../../db/exposure.ts';
import { DatabaseUnavailable, isTableGone, type Marts } from '../../db/marts.ts';
import type { Graph } from '../graph/graph.ts';
import { readAtLength } from '../graph/load/read-records.ts';
import { ID_COLUMNS } from './fact-sql.ts';
import { type HeldFacts, holdFacts } from './hold-facts.ts';
import { imageHostsSql, readHosts } from './image-hosts.ts';
import { mayHaveFacetSql, type NodeColumn, readPostings } from './read-postings.ts';
import { ValueIndex } from './value-index.ts';

export interface FactStoreOptions {
  marts: Marts;
  graph: Graph;
  databaseUrl: string;
  /** Aborts when the graph is freed. */
  signal: AbortSignal;
}

/** The server keeps a copy of facts whose tables take up to this much together. The rest are read for each request. */
const HELD_TABLE_BYTES = 400e6;
const SIZE = 'select coalesce(pg_table_size($1), 0) as size';

const isAddress = ({ type }: Fact): boolean => type === 'link' || type === 'image';

/** What takes a pass over a fact's whole mart. Each answer is read once, when it is first needed, and then kept. */
export class FactStore {
  readonly all: Fact[];
  readonly #options: FactStoreOptions;
  /** By table, and then by question. */
  readonly #answers = new Map<string, Map<string, Promise<unknown>>>();
  readonly #held = new Map<string, HeldFacts | undefined>();

  /** `earlier` is the store of a build with the same graph, whose answers still hold for the tables that are the same. */
  constructor(options: FactStoreOptions, earlier?: FactStore) {
    this.#options = options;
    this.all = factsOf(options.marts.build.exposure);
    const known = earlier ? earlier.#answers : undefined;
    for (const table of Object.values(options.marts.build.tables)) {
      this.#answers.set(table, known?.get(table) ?? new Map());
    }
  }

  of(type: NodeType): Fact[] {
    return this.all.filter(({ node }) => node === type);
  }

  /** A mart's facts, once the server has a copy of them. */
  held(mart: string): HeldFacts | undefined {
    return this.#held.get(mart);
  }

  index(fact: Fact): Promise<ValueIndex> {
    return this.#index(this.#columnOf(fact));
  }

  /** Few people have one, so they are indexed like a fact, where an array in the graph would take 16 MB. */
  birthYears(): Promise<ValueIndex> {
    const table = this.#options.marts.table('people');
    return this.#index({
      table,
      node: 'person',
      idColumn: 'id',
      name: 'birth_year',
      type: 'number',
      sqlType: 'integer',
    });
  }

  /** The indexes of the facts that have few enough values to count by, read one at a time to spare the database. */
  async facets(type: NodeType): Promise<Map<string, ValueIndex>> {
    const facets = new Map<string, ValueIndex>();
    for (const fact of this.of(type).filter((fact) => !isAddress(fact))) {
      const column = this.#columnOf(fact);
      const { rows } = await this.#once(column, 'sample', (client) => client.query(mayHaveFacetSql(column)));
      const index = rows[0].mayHaveFacet ? await this.#index(column) : undefined;
      if (index?.hasFacet) facets.set(fact.name, index);
    }
    return facets;
  }

  /** The origins of an image fact's URLs. Other facts have none. */
  async hosts(fact: Fact): Promise<string[]> {
    if (fact.type !== 'image') return [];
    const column = this.#columnOf(fact);
    return this.#once(column, 'hosts', async (client) => readHosts((await client.query(imageHostsSql(column))).rows));
  }

  /** Reads what the first visitors will need. A failure is left for them to meet, and to try again. */
  async warmUp(): Promise<void> {
    try {
      for (const fact of this.all) await this.hosts(fact);
      await this.#holdFacts();
      await this.facets('title');
      await this.birthYears();
      await this.facets('person');
    } catch {}
  }

  async #holdFacts(): Promise<void> {
    let room = HELD_TABLE_BYTES;
    for (const mart of this.#options.marts.build.exposure) {
      const facts = factsOf([mart]);
      if (!facts[0]) continue;
      const column = this.#columnOf(facts[0]);
      const [{ size = Infinity } = {}] = await this.#options.marts.query<{ size: number }>(SIZE, [column.table]);
      if (size > room) continue;
      room -= size;
      const question = `copy of ${facts.map(({ name, type }) => `${name} ${type}`)}`;
      const held = await this.#once(column, question, (client) => holdFacts(client, { ...column, size }, facts));
      this.#held.set(mart.name, held);
    }
  }

  #columnOf(fact: Fact): NodeColumn {
    return { ...fact, table: this.#options.marts.table(fact.mart), idColumn: ID_COLUMNS[fact.node] };
  }

  #index(column: NodeColumn): Promise<ValueIndex> {
    const { graph } = this.#options;
    return this.#once(
      column,
      'index',
      async (client) => new ValueIndex(graph, await readPostings(client, graph, column)),
    );
  }

  #once<Answer>(column: NodeColumn, question: string, read: (client: pg.Client) => Promise<Answer>): Promise<Answer> {
    const answers = this.#answers.get(column.table) as Map<string, Promise<Answer>>;
    const key = `${question} ${column.name} ${column.type}`;
    const answer =
      answers.get(key) ??
      this.#read(read).catch((cause: unknown) => {
        answers.delete(key);
        if (isTableGone(cause)) throw cause;
        throw new DatabaseUnavailable(`The values of ${column.name} cannot be read. Try again in a moment.`, { cause });
      });
    answers.set(key, answer);
    return answer;
  }

  #read<Answer>(read: (client: pg.Client) => Promise<Answer>): Promise<Answer> {
    const { databaseUrl, signal } = this.#options;
    return withClient(databaseUrl, (client) => readAtLength(client, () => read(client)), signal);
  }
}
