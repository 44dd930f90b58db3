import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { NodeKey } from '../../db/ids.ts';
import type { Edge, Node } from '../nodes/schemas.ts';
import type { Marts } from './marts.ts';
import { type CreditKey, type Rows, readRows } from './read-rows.ts';

export interface Hydrated {
  nodes: Node[];
  edges: Edge[];
}

interface Batch {
  keys: NodeKey[];
  credits: CreditKey[];
  rows: Promise<Rows>;
}

/** A few milliseconds of work, so that a small request never waits long for the company it keeps. */
const MAX_BATCH_ROWS = 500;
const openBatches = new WeakMap<Marts, Batch>();

function batchWithRoom(marts: Marts, room: number): Batch {
  const open = openBatches.get(marts);
  if (open && open.keys.length + open.credits.length + room <= MAX_BATCH_ROWS) return open;
  const batch: Batch = {
    keys: [],
    credits: [],
    rows: endOfTurn().then(() => {
      if (openBatches.get(marts) === batch) openBatches.delete(marts);
      return readRows(marts, batch.keys, batch.credits);
    }),
  };
  openBatches.set(marts, batch);
  return batch;
}

/**
 * Reads nodes and edges in the order of their keys, leaving out unknown ones. All calls in one turn of the event loop
 * share a query, since a round trip costs as much as a page of rows.
 */
export async function hydrate(marts: Marts, keys: NodeKey[], credits: CreditKey[] = []): Promise<Hydrated> {
  const batch = batchWithRoom(marts, keys.length + credits.length);
  for (const key of keys) batch.keys.push(key);
  const places = credits.map((credit) => batch.credits.push(credit) - 1);
  const rows = await batch.rows;
  return {
    nodes: keys.map(rows.node).filter((node) => node !== undefined),
    edges: places.map(rows.edge).filter((edge) => edge !== undefined),
  };
}
