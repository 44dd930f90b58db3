// A gzip or a ZIP that is cut short fails to unpack. A plain file shows it only by a last line without a line break,
// which a sound file may have too, so it takes a second sign to refuse one.
import { open } from 'node:fs/promises';
import type { SourceFile } from '../fetch/file-store.ts';
import type { LoadCounts } from '../load-records.ts';
import type { SourceJob } from '../source-job.ts';
import { refusal } from './gates.ts';
import type { BatchTally } from './merge-rows.ts';

const EDGE_BYTES = 64 * 1024;

/** The header and the last line of a plain file whose last line has no line break. Null for any other file. */
async function findOpenEnd({ store }: SourceJob, file: SourceFile): Promise<{ header: string; last: string } | null> {
  const handle = await open(store.pathOf(file));
  const textAt = async (position: number): Promise<string> => {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(EDGE_BYTES), 0, EDGE_BYTES, position);
    return buffer.toString('latin1', 0, bytesRead);
  };
  const edges = [0, Math.max(file.bytes - EDGE_BYTES, 0)].map(textAt);
  const [start = '', end = ''] = await Promise.all(edges).finally(() => handle.close());
  const last = end.split(/[\r\n]\0?/).at(-1) ?? '';
  if (last.trim() === '' || ['\x1f\x8b', 'PK\x03\x04'].some((magic) => start.startsWith(magic))) return null;
  return { header: start.split('\n').find((line) => line.includes('\t')) ?? '', last };
}

const cutShort = ({ contract }: SourceJob, { name }: SourceFile): Error =>
  refusal('content', `${contract.name}: ${name} ends in the middle of a row, so it seems to have been cut short`);

/** IMDb ends every line, so one that is open is taken for cut if it lacks a field, or if the file has lost rows. */
export async function checkDumpIsWhole(job: SourceJob, file: SourceFile, { read }: LoadCounts): Promise<void> {
  const { served, isAccepted } = job;
  if (isAccepted || file.checksum === served?.files[0]?.checksum) return;
  const end = await findOpenEnd(job, file);
  const isShort = end && end.last.replace(/\t$/, '').split('\t').length < end.header.split('\t').length;
  if (isShort || (end && read < (served?.counts.read ?? 0))) throw cutShort(job, file);
}

/** Only for a file that replaces: in the other modes nothing is lost, and the next file completes the line. */
export async function checkFileIsWhole(job: SourceJob, file: SourceFile, tally: BatchTally): Promise<void> {
  const { contract, served, isAccepted } = job;
  if (isAccepted || contract.mode !== 'replace' || contract.format === 'json') return;
  const isSuspect = (tally.endsInReject || tally.endsShort) && tally.loaded < (served?.counts.loaded ?? 0);
  if (isSuspect && (await findOpenEnd(job, file))) throw cutShort(job, file);
}
