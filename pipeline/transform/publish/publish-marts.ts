import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type pg from 'pg';
import { describeCounts } from '../../../core/format.ts';
import { MARTS_LAYOUT } from '../../../db/published-build.ts';
import { exposureOf } from '../../compile/exposure.ts';
import { readSnapshot } from '../../ingest/load-records.ts';
import type { StepResult } from '../../step.ts';
import type { PlannedModel } from '../plan/plan-models.ts';
import { type Build, queryBuilds } from '../stored/builds.ts';
import type { Version } from '../stored/versions.ts';
import type { Switch } from './outwait-readers.ts';
import { switchMarts } from './switch-marts.ts';

const BUILDS_REMEMBERED = 100;

export interface PublishOptions extends Switch {
  runId: string;
  models: PlannedModel[];
  descriptions: Map<string, string>;
  /** Publishes even what was rolled back. */
  republish?: boolean;
}

type NewBuild = Omit<Build, 'builtAt' | 'state'>;

/**
 * True if the tables bring back what the rollback took away. Where that was IMDb's rows, only a change in those
 * counts: an edit to a user's own mart does not make them good.
 */
function undoesRollback(tables: Build['tables'], rolledBack: Build, published: Build): boolean {
  const differs = (name: string): boolean => rolledBack.tables[name] !== published.tables[name];
  const main = Object.keys(published.counts).filter(differs);
  const taken = main.length > 0 ? main : Object.keys({ ...rolledBack.tables, ...published.tables }).filter(differs);
  return taken.length > 0 && taken.every((name) => tables[name] === rolledBack.tables[name]);
}

async function recordNewBuild(client: pg.ClientBase, build: NewBuild): Promise<void> {
  await client.query(`
    update ops.builds set state = 'retired' where state in ('previous', 'rolled-back');
    update ops.builds set state = 'previous' where state = 'published';
    delete from ops.builds where state = 'retired'
      and id not in (select id from ops.builds order by built_at desc limit ${BUILDS_REMEMBERED})`);
  await client.query(
    `insert into ops.builds (id, run_id, source, snapshot_date, counts, tables, layout, exposure, state)
     values ($1, $2, $3, $4, $5, $6, $7, $8, 'published')`,
    [
      build.id,
      build.runId,
      build.source,
      build.snapshotDate,
      build.counts,
      build.tables,
      build.layout,
      JSON.stringify(build.exposure),
    ],
  );
}

/** The same rows from a later snapshot are fresher but no new build, and must not cost the way back. */
async function redate(client: pg.ClientBase, { source, snapshotDate }: NewBuild): Promise<void> {
  await client.query(`update ops.builds set source = $1, snapshot_date = $2 where state = 'published'`, [
    source,
    snapshotDate,
  ]);
}

/** A mart that `--select` has left at an older definition keeps the layout and the exposure that it was served with. */
function shapeOf(
  marts: Version[],
  { models, descriptions }: PublishOptions,
  served?: Build,
): Pick<Build, 'layout' | 'exposure'> {
  const isOutdated = ({ relation, definition }: PlannedModel): boolean =>
    marts.some((mart) => mart.relation === relation && mart.definition !== definition);
  const keepsLayout = served && models.some((model) => model.origin === 'built-in' && isOutdated(model));
  return {
    layout: keepsLayout ? served.layout : MARTS_LAYOUT,
    exposure: models.flatMap((model) =>
      isOutdated(model)
        ? (served?.exposure.filter(({ name }) => name === model.name) ?? [])
        : exposureOf([model], descriptions),
    ),
  };
}

async function describeBuild(
  client: pg.ClientBase,
  marts: Version[],
  options: PublishOptions,
  served?: Build,
): Promise<NewBuild> {
  const count = (name: string): number => marts.find(({ relation }) => relation === `imdb.${name}`)?.rowCount ?? 0;
  return {
    id: randomBytes(6).toString('hex'),
    runId: options.runId,
    ...shapeOf(marts, options, served),
    ...(await readSnapshot(client)),
    counts: { titles: count('titles'), people: count('people'), credits: count('credits') },
    tables: Object.fromEntries(marts.map(({ relation, table }) => [relation.slice('imdb.'.length), table])),
  };
}

/** Makes these versions the catalogue, unless they already are, or were and have been rolled back. */
export async function publishMarts(
  client: pg.ClientBase,
  marts: Version[],
  options: PublishOptions,
): Promise<StepResult> {
  const builds = await queryBuilds(client);
  const published = builds.find(({ state }) => state === 'published');
  const build = await describeBuild(client, marts, options, published);
  const { tables, counts, layout, exposure } = build;

  if (
    published &&
    isDeepStrictEqual([published.tables, published.layout, published.exposure], [tables, layout, exposure])
  ) {
    const isRedated = published.source !== build.source || published.snapshotDate !== build.snapshotDate;
    const isRemade = marts.some(({ isCurrent }) => !isCurrent);
    if (isRedated || isRemade) await switchMarts(client, tables, options, () => redate(client, build));
    return { changed: false, summary: `nothing changed since build ${published.id}`, counts };
  }
  const bad = published && builds.find((it) => it.state === 'rolled-back' && undoesRollback(tables, it, published));
  if (bad && !options.republish) {
    options.log(
      'warn',
      `These inputs made build ${bad.id}, which was rolled back; \`build --republish\` publishes them anyway.`,
    );
    const summary = `held back, since build ${bad.id} was rolled back`;
    return { changed: false, isHeldBack: true, summary, counts: published.counts };
  }
  await switchMarts(client, tables, options, () => recordNewBuild(client, build));
  return { changed: true, summary: describeCounts(counts), counts };
}
