import { hash } from 'node:crypto';
import { invalidField, ProblemError } from './problem.ts';
import type { Page, PageQuery } from './schemas.ts';

/** One page of a listing whose order is fixed within a build, so that a position is all a cursor needs. */
export interface PageWindow {
  start: number;
  end: number;
  describe(total: number): Page;
}

const CURSOR = /^([\w-]{8})\.([\w-]{8})\.(\d{1,9})$/;
const digest = (value: unknown): string => hash('sha1', JSON.stringify(value), 'base64url').slice(0, 8);

/** `version` names the data (the build), and `listing` whatever else decides the order: the node, sort and filters. */
export function openPage({ limit, cursor }: PageQuery, version: string, listing: unknown): PageWindow {
  const start = cursor === undefined ? 0 : readCursor(cursor, version, listing);
  const end = start + limit;
  const cursorAtEnd = (): string => `${digest(version)}.${digest(listing)}.${end}`;
  return { start, end, describe: (total) => ({ total, nextCursor: end < total ? cursorAtEnd() : null }) };
}

function readCursor(cursor: string, version: string, listing: unknown): number {
  const [, itsVersion, itsListing, position] = CURSOR.exec(cursor) ?? [];
  if (itsListing !== digest(listing)) {
    throw invalidField('cursor', 'must be the nextCursor of the same request, with the same sort and filters');
  }
  if (itsVersion !== digest(version)) {
    throw new ProblemError(409, 'stale-cursor', 'The data has changed since this cursor. Start again without it.');
  }
  return Number(position);
}
