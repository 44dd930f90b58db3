import { formatId, type NodeKey } from '../../core/ids.ts';
import type { Marts } from '../../db/marts.ts';
import type { CreditGroup } from '../graph/graph.ts';
import { type CreditKey, type NodeSource, type Rows, readerOf } from './read-rows.ts';
import type { Edge, Node } from './schemas.ts';

/** What the graph knows of a credit, which is all but its characters. */
export interface Credit extends CreditKey {
  group: CreditGroup;
}

export interface Hydrated {
  nodes: Node[];
  edges: Edge[];
}

/** Enough to make a trip worth its cost. With more, PostgreSQL and Node would each stand idle in turn. */
const FULL_BATCH_ROWS = 150;

/** Rows that are asked for together. It is read once it is full, or when this turn of the event loop ends. */
class Batch {
  readonly keys: NodeKey[] = [];
  readonly credits: CreditKey[] = [];
  readonly rows: Promise<Rows>;
  isOpen = true;
  #read = (): void => {};

  constructor(marts: NodeSource) {
    this.rows = new Promise((resolve) => {
      this.#read = () => resolve(readerOf(marts).read(this.keys, this.credits));
    });
    setImmediate(() => this.close());
  }

  close(): void {
    if (this.isOpen) this.#read();
    this.isOpen = false;
  }
}

const batches = new WeakMap<Marts, Batch>();

function openBatch(marts: Marts): Batch {
  const latest = batches.get(marts);
  if (latest?.isOpen) return latest;
  const batch = new Batch(marts);
  batches.set(marts, batch);
  return batch;
}

const edgeJson = ({ title, person, group: { roles, billing } }: Credit, characters: string): string =>
  `{"titleId":"${formatId('title', title)}","personId":"${formatId('person', person)}",` +
  `"roles":${JSON.stringify(roles)},"characters":${characters},"billing":${billing}}`;

/**
 * Reads the JSON of nodes and edges in the order given, leaving out unknown nodes. The calls in one turn of the event
 * loop share a query, since a round trip costs as much as a page of rows.
 */
export async function readJson(
  marts: NodeSource,
  keys: NodeKey[],
  credits: Credit[],
): Promise<Record<keyof Hydrated, string[]>> {
  const batch = openBatch(marts);
  for (const key of keys) batch.keys.push(key);
  const places = credits.map((credit) => (credit.group.hasCharacters ? batch.credits.push(credit) - 1 : -1));
  if (batch.keys.length + batch.credits.length >= FULL_BATCH_ROWS) batch.close();
  const rows = await batch.rows;
  return {
    nodes: keys.map(rows.node).filter((node) => node !== undefined),
    edges: credits.map((credit, at) => edgeJson(credit, rows.characters(places[at] as number))),
  };
}

/** The same, as objects. */
export async function hydrate(marts: NodeSource, keys: NodeKey[], credits: Credit[] = []): Promise<Hydrated> {
  const { nodes, edges } = await readJson(marts, keys, credits);
  return JSON.parse(`{"nodes":[${nodes}],"edges":[${edges}]}`);
}
