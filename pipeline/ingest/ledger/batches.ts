// What a user can see of a source's ledger, and do to it. None of it deletes anything, or waits for a run.
import { type Database, urlAs, withClient } from '../../../db/connections.ts';
import type { Config } from '../../config.ts';
import type { Contract } from '../../sources/contract.ts';
import { loadContracts } from '../../sources/load-contracts.ts';
import { FileStore } from '../fetch/file-store.ts';
import { locateHistory } from '../histories.ts';
import { readingOf } from '../reading.ts';
import type { Batch } from './batch.ts';
import { changeBatches, readLedger } from './ledger.ts';

export interface Place {
  database: Database;
  dataDir: string;
  config: Config;
}

export interface BatchSummary extends Pick<Batch, 'id' | 'rows' | 'loadedAt' | 'state'> {
  file: string;
}

/** There is no such source, or it has no such batch. */
export class UnknownBatch extends Error {}

const summarise = ({ id, name, rows, loadedAt, state }: Batch): BatchSummary => ({
  id,
  file: name,
  rows,
  loadedAt,
  state,
});

async function findSource(
  { dataDir, config }: Omit<Place, 'database'>,
  source: string,
): Promise<{ contract: Contract; store: FileStore; batches: Batch[] }> {
  const contracts = await loadContracts(config);
  const contract = contracts.find(({ name }) => name === source);
  if (!contract) {
    const own = contracts.filter(({ builtIn }) => !builtIn).map(({ name }) => name);
    const hint = own.length > 0 ? `choose from ${own.join(', ')}` : 'this project has none of its own';
    throw new UnknownBatch(`There is no source ${source}: ${hint}.`);
  }
  const store = new FileStore((await locateHistory(dataDir, config, contracts)).folder, source);
  return { contract, store, batches: contract.builtIn ? [] : (await readLedger(store)).batches };
}

/** Oldest first. IMDb's sources have none. */
export const listBatches = async (place: Omit<Place, 'database'>, source: string): Promise<BatchSummary[]> =>
  (await findSource(place, source)).batches.map(summarise);

/** Without an id, every batch is changed. */
async function change(
  place: Place,
  source: string,
  id: number | undefined,
  changes: (contract: Contract) => Partial<Batch>,
): Promise<BatchSummary[]> {
  const { contract, store, batches } = await findSource(place, source);
  const isChosen = (batch: Batch): boolean => batch.id === (id ?? batch.id);
  if (batches.length === 0) throw new UnknownBatch(`${source} has no batches.`);
  if (!batches.some(isChosen)) {
    throw new UnknownBatch(`${source} has no batch ${id}: "moviesgraph source batches ${source}" lists them.`);
  }
  const ledger = await withClient(urlAs(place.database, 'loader'), (client) =>
    changeBatches(client, store, (batch) => (isChosen(batch) ? changes(contract) : null)),
  );
  return ledger.batches.filter(isChosen).map(summarise);
}

const settingState =
  (state: Batch['state']) =>
  async (place: Place, source: string, id: number): Promise<BatchSummary> =>
    (await change(place, source, id, () => ({ state })))[0] as BatchSummary;

export const withdrawBatch = settingState('withdrawn');
export const restoreBatch = settingState('active');

/** Has the next build read a batch, or all, as the contract now says. */
export const rereadBatches = (place: Place, source: string, id?: number): Promise<BatchSummary[]> =>
  change(place, source, id, (contract) => ({ reading: readingOf(contract) }));
