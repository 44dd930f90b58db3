import { formatCount } from '../../core/format.ts';
import { loadConfig } from '../../pipeline/config.ts';
import {
  type BatchSummary,
  listBatches,
  type Place,
  rereadBatches,
  restoreBatch,
  withdrawBatch,
} from '../../pipeline/ingest/ledger/batches.ts';
import { report } from '../output.ts';
import { formatTime } from '../runs/text.ts';
import type { ReportOptions } from '../settings.ts';
import { formatColumns } from '../terminal-text.ts';
import { withDatabase } from '../with-database.ts';

function describe(source: string, batches: BatchSummary[]): string {
  if (batches.length === 0) return `${source} has no batches.`;
  const rows = batches.map(({ id, state, rows, loadedAt, file }) => [
    String(id),
    state,
    rows === null ? '' : formatCount(rows),
    formatTime(loadedAt),
    file,
  ]);
  return formatColumns([['Batch', 'State', 'Rows', 'Loaded', 'File'], ...rows]);
}

export async function showBatches(source: string, options: ReportOptions): Promise<void> {
  const batches = await listBatches({ dataDir: options.dataDir, config: await loadConfig(options) }, source);
  report(options, { batches }, () => describe(source, batches));
}

async function atPlace<T>(options: ReportOptions, work: (place: Place) => Promise<T>): Promise<T> {
  const config = await loadConfig(options);
  return withDatabase(options, ({ database }) => work({ database, dataDir: options.dataDir, config }));
}

export async function withdraw(source: string, id: number, options: ReportOptions): Promise<void> {
  const batch = await atPlace(options, (place) => withdrawBatch(place, source, id));
  report(options, batch, () => `Batch ${id} of ${source} is withdrawn. Run "moviesgraph build" to take its rows out.`);
}

export async function restore(source: string, id: number, options: ReportOptions): Promise<void> {
  const batch = await atPlace(options, (place) => restoreBatch(place, source, id));
  report(options, batch, () => `Batch ${id} of ${source} is active. Run "moviesgraph build" to put its rows back.`);
}

export async function reread(source: string, id: number | undefined, options: ReportOptions): Promise<void> {
  const batches = await atPlace(options, (place) => rereadBatches(place, source, id));
  const which = id === undefined ? 'every batch' : `batch ${id}`;
  report(options, { batches }, () => `The next build reads ${which} of ${source} as its contract now says.`);
}
