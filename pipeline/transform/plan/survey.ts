import type pg from 'pg';
import { stagingTableOf } from '../../compile/bronze-model.ts';
import { readLoad } from '../../ingest/load-records.ts';
import type { Contract } from '../../sources/contract.ts';
import { StepFailure } from '../../step.ts';
import { readVersions, type Version } from '../stored/versions.ts';
import type { PlannedModel } from './plan-models.ts';
import { findTargets } from './targets.ts';

/** What is built and what should be. Each step takes its own, so that any step can run in a later process. */
export interface Survey {
  versions: Version[];
  /** The table that a model's relation should show; undefined for a staging table. */
  tableOf(relation: string): string | undefined;
  readyVersionOf(relation: string): Version | undefined;
  /** For what an earlier step should have built. */
  requireReady(relation: string): Version;
}

/** `models` must hold all that its members need. */
export async function takeSurvey(
  client: pg.ClientBase,
  models: PlannedModel[],
  contracts: Contract[],
): Promise<Survey> {
  const needed = new Set(models.flatMap(({ needs }) => needs));
  const checksums = new Map<string, string>();
  for (const contract of contracts.filter((it) => needed.has(stagingTableOf(it)))) {
    const load = await readLoad(client, contract.name);
    if (!load) throw new StepFailure(`The source ${contract.name} is no longer loaded: run the build again.`);
    checksums.set(stagingTableOf(contract), load.checksum);
  }
  const versions = await readVersions(client);
  const ready = new Map(versions.filter(({ isReady }) => isReady).map((version) => [version.table, version]));
  const targets = findTargets(models, checksums, versions);
  const readyVersionOf = (relation: string): Version | undefined => ready.get(targets.get(relation) ?? '');
  return {
    versions,
    tableOf: (relation) => targets.get(relation),
    readyVersionOf,
    requireReady(relation) {
      const version = readyVersionOf(relation);
      if (!version) throw new StepFailure(`${relation} has changed since it was built: run the build again.`);
      return version;
    },
  };
}
