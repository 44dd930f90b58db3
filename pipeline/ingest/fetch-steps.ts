import prettyBytes from 'pretty-bytes';
import type { StepContext, StepResult } from '../step.ts';
import { notingRefusal } from './bad-file.ts';
import { isCollected } from './collect/collect.ts';
import type { Report } from './collect/collection.ts';
import { collectFile, fetchDump, obtainOwnFile } from './fetch/fetch-file.ts';
import type { SourceFile } from './fetch/file-store.ts';
import { watermarkOf } from './ledger/arrival.ts';
import { discardFiles, readLedger } from './ledger/ledger.ts';
import { readingOf } from './reading.ts';
import type { SourceJob } from './source-job.ts';

function resultOf(file: SourceFile, changed: boolean, { summary, remaining }: Report = {}): StepResult {
  const phrases = [file.name, prettyBytes(file.bytes), summary, !changed && 'unchanged'];
  return {
    changed,
    summary: phrases.filter(Boolean).join(', '),
    counts: { bytes: file.bytes, ...(remaining && { remaining }) },
  };
}

export async function fetchImdbSource(job: SourceJob, context: StepContext): Promise<StepResult> {
  const { contract, store, arriving } = job;
  const { file, changed } = await fetchDump(job, context, (early) => {
    arriving.file = early;
    context.handOver?.();
  });
  // Failing here rather than at this dump's turn to load keeps the others from being scanned for nothing.
  if (changed) {
    const { checkHeader } = await import('./scan/scan-file.ts');
    await notingRefusal(store, () => checkHeader(store.pathOf(file), contract));
  }
  arriving.file = null;
  return resultOf(file, changed);
}

export async function fetchOwnSource(job: SourceJob, context: StepContext): Promise<StepResult> {
  const { contract, store } = job;
  const { current, reading, refused, waiting = [] } = await store.read();
  const ledger = await readLedger(store);
  const { batches, lastArrival } = ledger;
  const { file, ...report } = isCollected(contract)
    ? await collectFile(job, watermarkOf(ledger, contract), context)
    : { file: await obtainOwnFile(job, batches.at(-1)?.file, context) };
  const changed = file.checksum !== current?.checksum;
  // The run that fetched the file before ended without loading it, and the sender may never send it again.
  const isOwed = changed && current && !refused && current.checksum !== lastArrival && contract.mode !== 'replace';
  await store.update({
    current: file,
    reading: readingOf(contract),
    refused: false,
    partial: null,
    waiting: isOwed ? [...waiting, { file: current, reading }] : waiting,
  });
  if (current && changed) await discardFiles(store, [current]);
  return resultOf(file, changed, report);
}
