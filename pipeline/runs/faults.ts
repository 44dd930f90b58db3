import { causesOf } from '../../core/causes.ts';
import { describeFullDisk, fullDiskOf } from '../../db/full-disk.ts';
import { StepFailure } from '../step.ts';

/** Ends a run short of its goal. */
export class RunEnded extends Error {
  readonly state: 'failed' | 'cancelled' | 'interrupted';

  constructor(state: RunEnded['state'], summary: string) {
    super(summary);
    this.state = state;
  }
}

/** A request that is turned down before any run begins, and so leaves no failed run in the history. */
export class NothingToDo extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

// SQLSTATE classes 08 (connection) and 57P (shutting down or starting up), and the socket's own errors.
const LOST_CODE = /^(08|57P0[123]|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)/;
// pg gives these no code.
const LOST_MESSAGE = /^Connection terminated|is not queryable$|^timeout expired$/;

export function isLostConnection(error: unknown): boolean {
  return causesOf(error).some(({ code, message }) => LOST_CODE.test(code ?? '') || LOST_MESSAGE.test(message));
}

/** One sentence that names what failed and why. A step's own failures do so already. */
export function describeFailure(subject: string, error: unknown): string {
  const disk = fullDiskOf(error);
  if (disk) return describeFullDisk(subject, disk);
  return error instanceof StepFailure ? error.message : `${subject} failed: ${messageOf(error)}`;
}

export function isTransient(error: unknown): boolean {
  if (fullDiskOf(error)) return false;
  return (error instanceof StepFailure ? error.details.transient : undefined) ?? isLostConnection(error);
}
