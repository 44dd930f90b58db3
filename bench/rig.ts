import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';
import { openPrivateDatabase } from '../db/cluster/private-database.ts';
import { withClient } from '../db/connections.ts';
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
  /** Reads a side's marts into the system's cache, where a server in use would have them. */
  warm(side: Side): Promise<unknown>;
  /** Runs the built `moviesgraph` on our side. */
  run(...args: string[]): Job;
  serve(command?: 'serve' | 'start'): Promise<Server>;
  close(): Promise<void>;
}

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
    warm: (side) =>
      withClient(urls[side], (client) =>
        client.query(`create extension if not exists pg_prewarm;
          select pg_prewarm(oid, 'read') from pg_class where relnamespace = 'imdb'::regnamespace and relkind in ('r', 'i')`),
      ),
    run: (...args) => startJob(process.execPath, [BIN, ...args], env),
    serve: (command = 'serve') => startServer([BIN, command, '--port', '0'], env, '/readyz'),
    close: cluster.close,
  };
}
