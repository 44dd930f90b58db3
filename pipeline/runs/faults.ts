import { StepFailure } from '../step.ts';

/** Ends a run short of its goal. */
export class RunEnded extends Error {
  readonly state: 'failed' | 'cancelled' | 'interrupted';

  constructor(state: RunEnded['state'], summary: string) {
    super(summary);
    this.state = state;
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function* causesOf(error: unknown): Generator<NodeJS.ErrnoException> {
  for (let cause = error; cause instanceof Error; cause = cause.cause) yield cause;
}

// SQLSTATE classes 08 (connection) and 57P (shutting down or starting up), and the socket's own errors.
const LOST_CODE = /^(08|57P0[123]|ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT)/;
// pg gives these no code.
const LOST_MESSAGE = /^Connection terminated|is not queryable$|^timeout expired$/;

export function isLostConnection(error: unknown): boolean {
  return [...causesOf(error)].some(({ code, message }) => LOST_CODE.test(code ?? '') || LOST_MESSAGE.test(message));
}

export const DATA_DISK_FULL = "the data folder's disk is full; free some space, then build again.";

function describeFullDisk(error: unknown): string | null {
  const codes = [...causesOf(error)].map(({ code }) => code);
  if (codes.includes('ENOSPC') || codes.includes('EDQUOT')) return DATA_DISK_FULL;
  if (codes.includes('53100')) return "the database's disk is full; free some space, then build again.";
  return null;
}

/** One sentence that names what failed and why. A step's own failures do so already. */
export function describeFailure(subject: string, error: unknown): string {
  const fullDisk = describeFullDisk(error);
  if (!fullDisk && error instanceof StepFailure) return error.message;
  return `${subject} failed: ${fullDisk ?? messageOf(error)}`;
}

export function isTransient(error: unknown): boolean {
  if (describeFullDisk(error)) return false;
  return (error instanceof StepFailure ? error.details.transient : undefined) ?? isLostConnection(error);
}
