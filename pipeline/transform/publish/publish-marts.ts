import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import { describeCounts } from '../../../core/format.ts';
import { MARTS_LAYOUT } from '../../../db/published-build.ts';
import { exposureOf } from '../../compile/exposure.ts';
import { readLoadRecords } from '../../ingest/load-records.ts';
import { snapshotOf } from '../../ingest/snapshot.ts';
import { batchesAdded, manifestOf, readManifests, undoesRollback } from '../../manifest.ts';
import type { Project } from '../../project.ts';
import type { StepResult } from '../../step.ts';
import type { PlannedModel } from '../plan/plan-models.ts';
import { amendBuild, type Build, type NewBuild, queryBuilds, recordNewBuild } from '../stored/builds.ts';
import type { Version } from '../stored/versions.ts';
import type { Switch } from './outwait-readers.ts';
import { readTerms } from './read-terms.ts';
import { switchMarts } from './switch-marts.ts';

export interface PublishOptions extends Switch {
  runId: string;
  project: Project;
  models: PlannedModel[];
  descriptions: Map<string, string>;
  /** Publishes even what was rolled back. */
  republish?: boolean;
}

const isMart = ({ relation }: Version): boolean => relation.startsWith('imdb.');

/** A mart that `--select` has left at an older definition keeps the layout and the exposure that it was served with. */
async function shapeOf(
  client: pg.ClientBase,
  marts: Version[],
  { models, descriptions, log }: PublishOptions,
  served?: Build,
): Promise<Pick<Build, 'layout' | 'exposure'>> {
  const shape: Pick<Build, 'layout' | 'exposure'> = { layout: MARTS_LAYOUT, exposure: [] };
  for (const model of models) {
    const mart = marts.find(({ relation }) => relation === model.relation);
    if (mart?.definition === model.definition) {
      const [exposed] = exposureOf([model], descriptions);
      if (exposed) shape.exposure.push({ ...exposed, ...(await readTerms(client, model, mart.table, log)) });
    } else if (mart && served) {
      shape.exposure.push(...served.exposure.filter(({ name }) => name === model.name));
      if (model.origin === 'built-in') shape.layout = served.layout;
    }
  }
  return shape;
}

async function describeBuild(
  client: pg.ClientBase,
  versions: Version[],
  options: PublishOptions,
  served?: Build,
): Promise<NewBuild> {
  const { runId, project } = options;
  const loads = (await readLoadRecords(client)).filter(({ source }) =>
    project.contracts.some(({ name }) => name === source),
  );
  const { source, snapshotDate } = snapshotOf(loads);
  const marts = versions.filter(isMart);
  const count = (name: string): number => marts.find(({ relation }) => relation === `imdb.${name}`)?.rowCount ?? 0;
  return {
    id: randomBytes(6).toString('hex'),
    runId,
    source,
    snapshotDate,
    counts: { titles: count('titles'), people: count('people'), credits: count('credits') },
    tables: Object.fromEntries(marts.map(({ relation, table }) => [relation.slice('imdb.'.length), table])),
    ...(await shapeOf(client, marts, options, served)),
    hasEpisodes: project.config.episodes,
    manifest: manifestOf(
      project,
      loads,
      Object.fromEntries(versions.map(({ relation, definition }) => [relation, definition])),
    ),
  };
}

const catalogueOf = ({ tables, layout, exposure, hasEpisodes }: NewBuild): unknown[] => [
  tables,
  layout,
  exposure,
  hasEpisodes,
];

/**
 * Makes the marts among these versions of the silver and gold models the catalogue, and writes its manifest in the same
 * transaction. Marts that are the catalogue already get only the manifest, and what was rolled back gets nothing.
 */
export async function publishMarts(
  client: pg.ClientBase,
  versions: Version[],
  options: PublishOptions,
): Promise<StepResult> {
  const { republish = false, log } = options;
  const builds = await queryBuilds(client);
  const served = builds.find(({ state }) => state === 'published');
  const build = await describeBuild(client, versions, options, served);
  const { tables, counts, manifest } = build;

  if (served && isDeepStrictEqual(catalogueOf(served), catalogueOf(build))) {
    const isRemade = versions.some((version) => isMart(version) && !version.isCurrent);
    if (isRemade || republish || !isDeepStrictEqual(served.manifest, manifest)) {
      // A batch that changes no row, as a collector's idle tick gives, is nothing for a rollback to stop at.
      const addsBatches = [...batchesAdded(served.manifest, manifest).keys()].some(
        (name) => served.manifest.sources[name]?.checksum !== manifest.sources[name]?.checksum,
      );
      await switchMarts(client, tables, options, () =>
        amendBuild(client, build, { addsBatches, endsRollbacks: republish }),
      );
    }
    return { changed: false, summary: `nothing changed since build ${served.id}`, counts };
  }
  const { rollbacks } = await readManifests(client);
  const bad = rollbacks.find((rollback) => rollback.buildId !== served?.id && undoesRollback(manifest, rollback));
  if (served && bad && !republish) {
    log(
      'warn',
      `These inputs made build ${bad.buildId}, which was rolled back; \`build --republish\` publishes them anyway.`,
    );
    const summary = `held back, since build ${bad.buildId} was rolled back`;
    return { changed: false, isHeldBack: true, summary, counts: served.counts };
  }
  await switchMarts(client, tables, options, () => recordNewBuild(client, build));
  return { changed: true, summary: describeCounts(counts), counts };
}
