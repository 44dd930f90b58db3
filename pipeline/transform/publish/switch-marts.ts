import type pg from 'pg';
import { announcePublishedBuild, type Build } from '../stored/builds.ts';
import { readVersions } from '../stored/versions.ts';
import { outwaitReaders, type Switch } from './outwait-readers.ts';
import { removeView, showVersion, tableDropped } from './views.ts';

/** Makes the marts these tables and no others, in one transaction with `recordBuild`, which marks their build published. */
export async function switchMarts(
  client: pg.ClientBase,
  tables: Build['tables'],
  options: Switch,
  recordBuild: () => Promise<unknown>,
): Promise<void> {
  const marts = (await readVersions(client)).filter(({ relation }) => relation.startsWith('imdb.'));
  const wanted = Object.values(tables).map((table) => {
    const version = marts.find((mart) => mart.table === table && mart.isReady);
    if (!version) throw tableDropped(table);
    return version;
  });
  const arriving = wanted.filter(({ isCurrent }) => !isCurrent);
  const leaving = marts.filter((mart) => mart.isCurrent && !wanted.some(({ relation }) => relation === mart.relation));
  const views = [...arriving, ...leaving].map(({ relation }) => relation);

  await outwaitReaders(client, views, options, async () => {
    for (const version of arriving) await showVersion(client, version);
    for (const { relation } of leaving) await removeView(client, relation);
    await recordBuild();
    await announcePublishedBuild(client);
  });
}
