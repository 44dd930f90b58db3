import { isDeepStrictEqual } from 'node:util';
import type { Queryable } from '../db/connections.ts';
import type { LoadRecord } from './ingest/load-records.ts';
import type { Project } from './project.ts';

/** What one source gave to a build. */
export interface PublishedSource
  extends Pick<LoadRecord, 'checksum' | 'scopeChecksum' | 'counts' | 'files' | 'snapshotDate' | 'idsWanted'> {
  builtIn: boolean;
}

/**
 * What a build was made from. It is written in the transaction that publishes the build, and a rollback brings back
 * the one before. Gates compare with the manifest being served, and the data folder follows it.
 */
export interface Manifest {
  /** Where IMDb's files came from, without any login. Null if the run that knew it has been forgotten. */
  origin: string | null;
  configFile: string | null;
  sources: Record<string, PublishedSource>;
  /** The fingerprint of each silver and gold model's definition, by relation. */
  models: Record<string, string>;
}

export function manifestOf(
  { config, contracts }: Pick<Project, 'config' | 'contracts'>,
  loads: LoadRecord[],
  models: Manifest['models'],
): Manifest {
  const sources = loads.map(({ source, checksum, scopeChecksum, counts, files, snapshotDate, idsWanted }) => {
    const builtIn = contracts.some((contract) => contract.name === source && contract.builtIn);
    return [source, { builtIn, checksum, scopeChecksum, counts, files, snapshotDate, idsWanted }] as const;
  });
  const origin = loads.find(({ originKind }) => originKind)?.origin ?? null;
  return { origin, configFile: config.file, sources: Object.fromEntries(sources), models };
}

export interface Rollback {
  /** When it happened, which tells it from any other. */
  at: string;
  /** Of the build that was rolled back. It is still served if only batches were. */
  buildId: string;
  from: Manifest;
  to: Manifest;
}

export interface Manifests {
  served: Manifest | null;
  /** The served one, and those that a rollback or its undoing can return to. */
  all: Manifest[];
  /** Those since the last new build, the latest first. */
  rollbacks: Rollback[];
}

export async function readManifests(client: Queryable): Promise<Manifests> {
  const { rows } = await client.query<{ id: string; state: string; manifest: Manifest; at: Date | null; to: Manifest }>(
    'select id, state, manifest, rolled_back_at as at, returned_to as to from ops.builds order by rolled_back_at desc',
  );
  return {
    served: rows.find(({ state }) => state === 'published')?.manifest ?? null,
    all: rows.map(({ manifest }) => manifest),
    rollbacks: rows.flatMap(({ id, manifest, at, to }) =>
      at ? [{ at: at.toISOString(), buildId: id, from: manifest, to }] : [],
    ),
  };
}

/** The files of users' sources that one manifest has and another lacks, by source. */
export function batchesAdded(before: Manifest, after: Manifest): Map<string, PublishedSource['files']> {
  const added = new Map<string, PublishedSource['files']>();
  for (const [name, { builtIn, files }] of Object.entries(after.sources)) {
    const known = new Set(before.sources[name]?.files.map(({ batch, checksum }) => `${batch} ${checksum}`));
    const fresh = files.filter(({ batch, checksum }) => !known.has(`${batch} ${checksum}`));
    if (!builtIn && fresh.length > 0) added.set(name, fresh);
  }
  return added;
}

type Inputs = (manifest: Manifest) => Record<string, string>;

const checksumsOf =
  (builtIn: boolean): Inputs =>
  ({ sources }) =>
    Object.fromEntries(
      Object.entries(sources).flatMap(([name, source]) =>
        source.builtIn === builtIn ? [[name, source.checksum]] : [],
      ),
    );

/**
 * Whether publishing would bring back what a rollback took away. Where that was IMDb's rows, only a change in those
 * counts: an edit to a model does not make them good. Otherwise it was an edit to the models, which stays out until
 * they are edited again, or a source that changed with them gets new rows. Batches need no test, since they are held,
 * but the same batches must not give the rolled-back rows, as they do after a contract edit or a reread.
 */
export function undoesRollback(next: Manifest, { from, to }: Rollback): boolean {
  const takenAway = (inputs: Inputs): string[] =>
    Object.keys({ ...inputs(from), ...inputs(to) }).filter((name) => inputs(from)[name] !== inputs(to)[name]);
  const areBack = (inputs: Inputs): boolean =>
    takenAway(inputs).every((name) => inputs(next)[name] === inputs(from)[name]);

  const dumps = checksumsOf(true);
  if (takenAway(dumps).length > 0) return areBack(dumps);
  const own = checksumsOf(false);
  const isMisread = (name: string): boolean =>
    own(next)[name] === own(from)[name] && isDeepStrictEqual(next.sources[name]?.files, to.sources[name]?.files);
  if (takenAway(own).some(isMisread)) return true;
  const models: Inputs = (manifest) => manifest.models;
  const renewed = batchesAdded(to, next);
  const hasNewRows = takenAway(own).some((name) => renewed.has(name));
  return takenAway(models).length > 0 && areBack(models) && !hasNewRows;
}
