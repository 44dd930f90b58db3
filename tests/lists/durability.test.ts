import { join } from 'node:path';
import { expect, test } from 'vitest';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';
import { publish, serve } from '../api/serve.ts';
import { createWorkspace } from '../support/workspace.ts';
import { brief, CATALOGUE } from './catalogue.ts';

const SHEET = 'Title,Year,Rating\nNight Ferry,1999,9\nHarbour Lights,2012,7\nNewcomer,2026,6\n';
const [FILM, SERIES, NEWCOMER] = [
  ['tt0000001', 9, null, true],
  ['tt0000006', 7, null, true],
  ['tt0000011', 6, null, true],
];

test('a list outlives a rebuild, a narrower scope, a rollback and a dropped database', async () => {
  const workspace = await createWorkspace();
  const listsFolder = join(workspace.dataDir, 'lists');
  const { stdout } = await workspace.succeed(['list', 'import', await workspace.write('mine.csv', SHEET)]);
  expect(stdout).toContain('There is no catalogue yet');
  expect(stdout).not.toContain('matches no title');

  let api = await serve(workspace.database, { listsFolder });
  async function expectItems(...items) {
    await api.refresh();
    const list = await api.get('/lists/mine');
    expect([brief(list), list.unmatched]).toEqual([items, 3 - items.length]);
  }

  await publish(CATALOGUE, workspace);
  await expectItems(FILM, SERIES);

  await publish({ ...CATALOGUE, titles: [...CATALOGUE.titles, { id: 11, name: 'Newcomer', year: 2026 }] }, workspace);
  await expectItems(FILM, SERIES, NEWCOMER);

  await workspace.write('moviesgraph.config.json', '{ "scope": { "kinds": ["movie"] } }');
  await workspace.succeed(['build']);
  await expectItems(FILM, NEWCOMER);

  await workspace.succeed(['rollback']);
  await expectItems(FILM, SERIES, NEWCOMER);

  await workspace.database.dropAndRecreate();
  await workspace.write('moviesgraph.config.json', '{}');
  await workspace.succeed(['build']);
  api = await serve(await setUpDatabase(workspace.database.url), { listsFolder });
  await expectItems(FILM, SERIES, NEWCOMER);
});
