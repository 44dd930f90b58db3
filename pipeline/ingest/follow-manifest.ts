import { isAbsolute } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import { batchesAdded, type Manifest, type PublishedSource, type Rollback, readManifests } from '../manifest.ts';
import { FileStore } from './fetch/file-store.ts';
import { historyFolderOf } from './histories.ts';
import { readLastBuild, writeLastBuild } from './last-build.ts';
import { type Batch, isActive, supersededAmong } from './ledger/batch.ts';
import { changeBatches, changeLedger, readLedger } from './ledger/ledger.ts';
import { restoreLogin } from './mirror-logins.ts';
import { formatOrigin, labelOf, type Origin } from './origin.ts';

/** A manifest has no login. The run's own origin may have one, and so may the last build's or an earlier run's. */
async function rememberDefaults(
  dataDir: string,
  { origin: label, configFile }: Manifest,
  origin?: Origin,
): Promise<void> {
  if (!label) return;
  const last = await readLastBuild(dataDir);
  const known = [origin && formatOrigin(origin), last?.source].find((source) => source && labelOf(source) === label);
  const defaults = {
    source: known ?? (await restoreLogin(dataDir, label)),
    configFile: configFile ?? last?.configFile ?? null,
  };
  if (!isDeepStrictEqual(defaults, last)) await writeLastBuild(dataDir, defaults);
}

/** A download that is being served becomes the last good one, in place of the one before. */
async function keepDump(store: FileStore, { files }: PublishedSource): Promise<void> {
  const { current, kept } = await store.read();
  if (!current || current.checksum !== files[0]?.checksum || isAbsolute(current.path)) return;
  await store.update({ kept: [current] });
  await store.discard(kept);
}

/** Of the batches that were replaced, a rollback or a withdrawal can return to the latest, or to a manifest's own. */
async function dropReplaced(
  client: pg.ClientBase,
  store: FileStore,
  published: (PublishedSource | undefined)[],
): Promise<void> {
  const needed = published.map((source) => source?.files.at(-1)?.batch);
  const unneeded = supersededAmong((await readLedger(store)).batches)
    .slice(0, -1)
    .map(({ id }) => id)
    .filter((id) => !needed.includes(id));
  if (unneeded.length === 0) return;
  await changeLedger(client, store, ({ batches }) => ({ batches: batches.filter(({ id }) => !unneeded.includes(id)) }));
}

/** Changes each batch that a rollback took away. A rollback to another project's build says nothing of this one's. */
async function changeRolledBack(
  client: pg.ClientBase,
  dataDir: string,
  { from, to }: Rollback,
  change: (batch: Batch) => Partial<Batch> | null,
): Promise<void> {
  const folder = await historyFolderOf(dataDir, from.configFile);
  if (to.configFile && folder !== (await historyFolderOf(dataDir, to.configFile))) return;
  for (const [source, files] of batchesAdded(to, from)) {
    await changeBatches(client, new FileStore(folder, source), (batch) =>
      files.some((file) => file.checksum === batch.checksum && (file.batch ?? batch.id) === batch.id)
        ? change(batch)
        : null,
    );
  }
}

/**
 * Brings the data folder into line with the manifest being served: the origin and config to fall back on, the last good
 * dumps, and the batches that a rollback holds. It follows each publish and rollback, and also begins each run, in case
 * the one before was killed in between. Doing it twice changes nothing.
 */
export async function followManifest(client: pg.ClientBase, dataDir: string, origin?: Origin): Promise<void> {
  const { served, all, rollbacks } = await readManifests(client);
  if (!served) return;
  await rememberDefaults(dataDir, served, origin);
  for (const rollback of rollbacks.toReversed()) {
    await changeRolledBack(client, dataDir, rollback, (batch) =>
      (batch.heldBy ?? '') < rollback.at
        ? { heldBy: rollback.at, state: isActive(batch) ? 'held' : batch.state }
        : null,
    );
  }
  const history = await historyFolderOf(dataDir, served.configFile);
  for (const [name, source] of Object.entries(served.sources)) {
    if (source.builtIn) await keepDump(new FileStore(dataDir, name), source);
    else
      await dropReplaced(
        client,
        new FileStore(history, name),
        all.map(({ sources }) => sources[name]),
      );
  }
}

/** Puts back the batches that the rollbacks since the last new build are holding. */
export async function releaseHeld(client: pg.ClientBase, dataDir: string, rollbacks: Rollback[]): Promise<void> {
  for (const rollback of rollbacks) {
    await changeRolledBack(client, dataDir, rollback, ({ state }) => (state === 'held' ? { state: 'active' } : null));
  }
}
