import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';
import { openPrivateDatabase } from '../db/cluster/private-database.ts';
import { withClient } from '../db/connections.ts';
import { readPublishedBuild } from '../db/published-build.ts';
import { BIN, type Job, type Server, startJob, startServer } from './processes.ts';
import { writeSyntheticSnapshot } from './synth/snapshot.ts';

export const SIDES = ['ours', 'baseline'] as const;
export type Side = (typeof SIDES)[number];

export interface RigOptions {
  folder: string;
  scale: number;
  seed: number;
  config?: string;
}

/** One snapshot, and one PostgreSQL with a database for each side. All of it is kept in the folder between runs. */
export interface Rig {
  folder: string;
  snapshot: string;
  /** The folder that our side builds from. */
  dumps: string;
  urls: Record<Side, string>;
  query<Row extends pg.QueryResultRow>(side: Side, sql: string): Promise<Row[]>;
  empty(side: Side): Promise<void>;
  /** Reads marts and their indexes into PostgreSQL's buffers, where a server with only that side would have them. */
  warm(side: Side, marts: string[]): Promise<void>;
  /** Runs the built `moviesgraph` on our side. */
  run(...args: string[]): Job;
  serve(command?: 'serve' | 'start'): Promise<Server>;
  close(): Promise<void>;
}

const PREWARM = `
  select pg_prewarm(oid) from pg_class
  where oid = any($1::regclass[]) or oid in (select indexrelid from pg_index where indrelid = any($1::regclass[]))`;

async function ensureSnapshot({ folder, scale, seed }: RigOptions): Promise<string> {
  const snapshot = join(folder, `snapshot-${scale}-${seed}`);
  if (!existsSync(snapshot)) {
    console.error(`Writing a synthetic snapshot to ${snapshot}…`);
    await writeSyntheticSnapshot(`${snapshot}.partial`, scale, seed);
    await rename(`${snapshot}.partial`, snapshot);
  }
  return snapshot;
}

export async function openRig(options: RigOptions): Promise<Rig> {
  const { folder, config } = options;
  const snapshot = await ensureSnapshot(options);
  const cluster = await openPrivateDatabase(folder, console.error);
  const urlOf = (side: Side): string => Object.assign(new URL(cluster.url), { pathname: side }).href;
  const urls = { ours: urlOf('ours'), baseline: urlOf('baseline') };
  const dataDir = join(folder, 'data');
  const env = {
    PATH: process.env.PATH,
    DATABASE_URL: urls.ours,
    MOVIESGRAPH_DATA_DIR: dataDir,
    MOVIESGRAPH_CONFIG: config,
  };
  return {
    folder,
    snapshot,
    dumps: join(folder, 'dumps'),
    urls,
    query: (side, sql) => withClient(urls[side], async (client) => (await client.query(sql)).rows),
    async empty(side) {
      if (side === 'ours') await rm(dataDir, { recursive: true, force: true });
      await withClient(cluster.url, async (client) => {
        for (const sql of [`drop database if exists ${side} with (force)`, `create database ${side}`, 'checkpoint']) {
          await client.query(sql);
        }
      });
    },
    warm: (side, marts) =>
      withClient(urls[side], async (client) => {
        const tables = side === 'ours' ? (await readPublishedBuild(client))?.tables : undefined;
        await client.query('create extension if not exists pg_prewarm');
        await client.query(PREWARM, [marts.map((mart) => tables?.[mart] ?? `imdb.${mart}`)]);
      }),
    run: (...args) => startJob(process.execPath, [BIN, ...args], env),
    serve: (command = 'serve') => startServer([BIN, command, '--port', '0'], env, '/readyz'),
    close: cluster.close,
  };
}
