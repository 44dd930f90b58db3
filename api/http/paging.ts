import { hash } from 'node:crypto';
import { invalidField, ProblemError } from './problem.ts';
import type { Page, PageQuery } from './schemas.ts';

/** One page of a listing whose order is fixed within a build, so that a position is all a cursor needs. */
export interface PageWindow {
  start: number;
  end: number;
  describe(total: number): Page;
}

/** A place in a listing, as a cursor holds it. */
export interface Place {
  /** Undefined on the first page. It came from a client, so it may be anything. */
  position: string | undefined;
  cursorAt(position: string | number): string;
}

const CURSOR = /^([\w-]{8})\.([\w-]{8})\.([\w-]+)$/;
const digest = (value: unknown): string => hash('sha1', JSON.stringify(value), 'base64url').slice(0, 8);

export const wrongCursor = (): ProblemError =>
  invalidField('cursor', 'must be the nextCursor of the same request, with the same sort and filters');

/** `version` names the data (the build), and `listing` whatever else decides the order: the node, sort and filters. */
export function openCursor(cursor: string | undefined, version: string, listing: unknown): Place {
  const [, itsVersion, itsListing, position] = CURSOR.exec(cursor ?? '') ?? [];
  if (cursor !== undefined && itsListing !== digest(listing)) throw wrongCursor();
  if (cursor !== undefined && itsVersion !== digest(version)) {
    throw new ProblemError(409, 'stale-cursor', 'The data has changed since this cursor. Start again without it.');
  }
  return { position, cursorAt: (next) => `${digest(version)}.${digest(listing)}.${next}` };
}

export function numberAt({ position }: Place): number | undefined {
  if (position !== undefined && !/^\d{1,9}$/.test(position)) throw wrongCursor();
  return position === undefined ? undefined : Number(position);
}

export function openPage({ limit, cursor }: PageQuery, version: string, listing: unknown): PageWindow {
  const place = openCursor(cursor, version, listing);
  const start = numberAt(place) ?? 0;
  const end = start + limit;
  return { start, end, describe: (total) => ({ total, nextCursor: end < total ? place.cursorAt(end) : null }) };
}
