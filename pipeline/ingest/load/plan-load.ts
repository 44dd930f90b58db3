import type pg from 'pg';
import type { Contract } from '../../sources/contract.ts';
import { StepFailure } from '../../step.ts';
import { checksumOf } from '../checksum.ts';
import type { SourceFile } from '../fetch/file-store.ts';
import type { LoadRecord } from '../load-records.ts';
import { settingOf } from '../scan/scope.ts';
import type { SourceJob } from '../source-job.ts';
import { readIdsChecksum } from './id-sets.ts';

/** Raise it when the same file and contract would be staged differently, so that an upgrade loads them again. */
const SCAN_VERSION = 1;

export interface InputFile extends SourceFile {
  format: Contract['format'];
}

/** What a source's staging table should be made from. */
export interface LoadPlan extends Pick<LoadRecord, 'fingerprint' | 'scopeChecksum' | 'originKind' | 'snapshotDate'> {
  /** Oldest first. */
  files: InputFile[];
  /** The fingerprint without the newest file. While staging has it, only that file needs loading. */
  priorFingerprint: string;
}

/** The settings that decide which rows a source keeps, its parents' included. */
function scopeSettings({ contract, config, parent }: SourceJob): unknown[] {
  return [...contract.columns.map((column) => settingOf(column, config)), parent && scopeSettings(parent)];
}

async function filesOf({ contract, store }: SourceJob, current: SourceFile): Promise<InputFile[]> {
  const kept = contract.mode === 'replace' ? [] : (await store.read()).kept;
  const earlier = kept.at(-1)?.checksum === current.checksum ? kept.slice(0, -1) : kept;
  return [...earlier, { ...current, format: contract.format }];
}

export async function planLoad(client: pg.ClientBase, job: SourceJob, current: SourceFile | null): Promise<LoadPlan> {
  const { contract, parent } = job;
  const files = current ? await filesOf(job, current) : [];
  const ids = current && parent && (await readIdsChecksum(client, parent.contract.name));
  if (current && parent && !ids) throw new StepFailure(`${contract.name} needs ${parent.contract.name} loaded first.`);

  const scopeChecksum = checksumOf(current && scopeSettings(job));
  const { mode, key, watermark } = contract;
  const columns = contract.columns.map(({ description: _, ...column }) => column);
  const fingerprintOf = (some: InputFile[]): string => {
    const contents = some.map(({ checksum, format }) => [checksum, format]);
    return checksumOf([SCAN_VERSION, mode, key, watermark, columns, scopeChecksum, ids, contents]);
  };
  return {
    files,
    fingerprint: fingerprintOf(files),
    priorFingerprint: fingerprintOf(files.slice(0, -1)),
    scopeChecksum,
    originKind: current && contract.builtIn ? job.origin.kind : null,
    snapshotDate: current?.date ?? null,
  };
}
