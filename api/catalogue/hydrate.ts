import type { NodeKey } from '../../db/ids.ts';
import type { Edge, Node } from '../nodes/schemas.ts';
import type { Marts } from './marts.ts';
import { type CreditKey, type Rows, readRows } from './read-rows.ts';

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

  constructor(marts: Marts) {
    this.rows = new Promise((resolve) => {
      this.#read = () => resolve(readRows(marts, this.keys, this.credits));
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

/**
 * Reads nodes and edges in the order of their keys, leaving out unknown ones. All calls in one turn of the event loop
 * share a query, since a round trip costs as much as a page of rows.
 */
export async function hydrate(marts: Marts, keys: NodeKey[], credits: CreditKey[] = []): Promise<Hydrated> {
  const batch = openBatch(marts);
  for (const key of keys) batch.keys.push(key);
  const places = credits.map((credit) => batch.credits.push(credit) - 1);
  if (batch.keys.length + batch.credits.length >= FULL_BATCH_ROWS) batch.close();
  const rows = await batch.rows;
  return {
    nodes: keys.map(rows.node).filter((node) => node !== undefined),
    edges: places.map(rows.edge).filter((edge) => edge !== undefined),
  };
}
