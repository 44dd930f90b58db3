import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import pg from 'pg';
import type { ExposedMart } from '../../../db/exposure.ts';
import type { Model } from '../../compile/model.ts';
import type { StepContext } from '../../step.ts';

/** A logo travels in `/meta`, with each of its model's facts. */
const MAX_LOGO_KB = 30;

/** A recipe cannot ship another's logo, so the build goes on until its user has fetched the file. */
async function readLogo(file: string, log: StepContext['log']): Promise<Pick<ExposedMart, 'logo'>> {
  const bytes = await readFile(file).catch(() => null);
  if (!bytes || bytes.length > MAX_LOGO_KB * 1000) {
    log('warn', `No logo is shown until there is a picture of up to ${MAX_LOGO_KB} kB at ${file}.`);
    return {};
  }
  return { logo: `data:image/${/svg$/i.test(file) ? 'svg+xml' : 'png'};base64,${bytes.toString('base64')}` };
}

/** A date begins at midnight in UTC. */
async function readExpiry(
  client: pg.ClientBase,
  table: string,
  column: string,
): Promise<Pick<ExposedMart, 'expiresAt'>> {
  const { rows } = await client.query<{ seconds: number | null }>(
    `select extract(epoch from min(${pg.escapeIdentifier(column)}))::float8 as seconds from ${table}`,
  );
  const seconds = rows[0]?.seconds ?? Infinity;
  return seconds === Infinity ? {} : { expiresAt: Math.max(0, Math.floor(seconds * 1000)) };
}

/** What the owner of a mart's data asks for, where the declaration only says where to find it. */
export async function readTerms(
  client: pg.ClientBase,
  { declaration: { logo, expires }, declarationFile }: Model,
  table: string,
  log: StepContext['log'],
): Promise<Pick<ExposedMart, 'logo' | 'expires' | 'expiresAt'>> {
  return {
    ...(logo && (await readLogo(resolve(dirname(declarationFile), logo), log))),
    ...(expires && { expires, ...(await readExpiry(client, table, expires)) }),
  };
}
