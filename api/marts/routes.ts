import pg from 'pg';
import { z } from 'zod';
import { formatCount } from '../../core/format.ts';
import { parseId } from '../../core/ids.ts';
import type { ExposedMart } from '../../db/exposure.ts';
import type { Api } from '../http/api.ts';
import { openCursor, wrongCursor } from '../http/paging.ts';
import { invalidField, notFound } from '../http/problem.ts';
import { MAX_SCANNED_ROWS, readMart } from './read-mart.ts';
import { MartParams, MartQuery, MartRows, ServedMarts } from './schemas.ts';

const MARTS = {
  operationId: 'listMarts',
  summary: 'The marts that can be read whole',
  description: "Tables that the server's operator has added, with their columns.",
  tags: ['marts'],
  response: { 200: ServedMarts },
};

const ROWS = {
  operationId: 'getMartRows',
  summary: "A mart's rows",
  description:
    'It also takes `COLUMN=VALUE` for any of its columns. A request looks at no more than ' +
    `${formatCount(MAX_SCANNED_ROWS)} rows, so a filtered page may be short, or empty, and yet not the last.`,
  tags: ['marts'],
  params: MartParams,
  querystring: MartQuery,
  response: { 200: MartRows },
};

function readFilters({ columns }: ExposedMart, given: Record<string, unknown>): Map<string, string> {
  const filters = new Map<string, string>();
  for (const [name, value] of Object.entries(given).sort(([a], [b]) => a.localeCompare(b))) {
    const column = columns.find((column) => column.name === name);
    if (!column)
      throw invalidField(name, `is unknown; use limit, cursor, ${columns.map(({ name }) => name).join(', ')}`);
    if (typeof value !== 'string') throw invalidField(name, 'must be one value');
    // A mart holds an IMDb id as its number.
    if (value !== '') filters.set(name, String((column.type === 'number' && parseId(value)?.key) || value));
  }
  return filters;
}

const writeKey = (key: string[]): string => Buffer.from(JSON.stringify(key)).toString('base64url');

function readKey(position: string, { key }: ExposedMart): string[] {
  try {
    return z
      .array(z.string())
      .length(key.length)
      .parse(JSON.parse(Buffer.from(position, 'base64url').toString()));
  } catch {
    throw wrongCursor();
  }
}

/** SQLSTATE class 22: a value does not fit its type. */
const isBadValue = (error: unknown): error is Error =>
  error instanceof pg.DatabaseError && /^22/.test(error.code ?? '');

export async function martRoutes(api: Api): Promise<void> {
  api.get('/marts', { schema: MARTS }, async ({ catalogue }) => ({
    results: catalogue.build.exposure
      .filter(({ isServed }) => isServed)
      .map(({ name, description, attribution, key, columns }) => ({
        name,
        description,
        attribution,
        key,
        columns: columns.map(({ name, label, description, sqlType }) => ({ name, label, description, type: sqlType })),
      })),
  }));

  api.get('/marts/:name', { schema: ROWS }, async ({ catalogue, params, query: { limit, cursor, ...given } }) => {
    const mart = catalogue.build.exposure.find(({ name, isServed }) => isServed && name === params.name);
    if (!mart) throw notFound('No mart of that name is served. /api/v1/marts lists those that are.');
    const filters = readFilters(mart, given);
    const { position, cursorAt } = openCursor(cursor, catalogue.build.id, ['marts', mart.name, ...filters]);
    const after = position === undefined ? undefined : readKey(position, mart);
    try {
      const { results, last } = await readMart(catalogue, mart, { filters, after, limit });
      return { results, nextCursor: last ? cursorAt(writeKey(last)) : null };
    } catch (error) {
      throw isBadValue(error) ? invalidField([...filters.keys()].join(', ') || 'cursor', error.message) : error;
    }
  });
}
