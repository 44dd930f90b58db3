import { expect, test } from 'vitest';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';
import { query } from '../support/database.ts';
import { createWorkspace, sharedCatalogue } from '../support/workspace.ts';

test('rejects shows each row set aside, and names the sources when given a wrong one', async () => {
  const { succeed, run } = await sharedCatalogue('awkward');
  const [text, json, wrong] = await Promise.all([
    succeed(['rejects']),
    succeed(['rejects', 'title.basics', '--json']),
    run(['rejects', 'titles']),
  ]);
  expect(text.stdout).toMatch(/title\.basics\.tsv:30 +startYear is not a whole number.*\n +tt9100025/);
  expect(JSON.parse(json.stdout).rejects.map(({ line }) => line)).toEqual([5, 30, 31, 32, 33]);
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringContaining('choose from name.basics') });
});

test('appended rows reach the BI role, and outlive a narrower scope, a rollback and a dropped database', async () => {
  const { succeed, run, write, database } = await createWorkspace();
  const read = (urls) => query(urls.bi, 'select year, code, title_name from sandbox.awards order by year');
  await write('Awards.csv', 'Year,Prize,Code,IMDb ID\n1973,Best Picture,007,tt0068646\n');
  await succeed(['source', 'add', 'Awards.csv', '--watermark', 'Year']);
  expect((await run(['source', 'add', 'Awards.csv'])).stderr).toMatch(/already named awards/);
  await succeed(['build']);

  await write('Awards.csv', 'Year,Prize,Code,IMDb ID\n2000,Best Sound,012,tt0133093\n');
  await write('moviesgraph.config.json', '{ "scope": { "kinds": ["movie"] } }');
  const { steps } = JSON.parse((await succeed(['build', '--json'])).stdout);
  expect(steps.find(({ name }) => name === 'model:awards').after).toContain('keep');
  await succeed(['rollback']);
  await succeed(['source', 'restore', 'awards', '2']);
  const both = [
    { year: 1973, code: '007', title_name: 'The Godfather' },
    { year: 2000, code: '012', title_name: 'The Matrix' },
  ];
  expect(await read(database.urls)).toEqual(both);

  await database.dropAndRecreate();
  await succeed(['build']);
  expect(await read((await setUpDatabase(database.url)).urls)).toEqual(both);
});

test('a file whose rows repeat is loaded whole, without a key, but not under a watermark of doubtful type', async () => {
  const { succeed, run, write, database } = await createWorkspace();
  await write('seen.csv', 'Day,Order\n01/02/2024,1\n01/02/2024,1\n');
  const refused = await run(['source', 'add', 'seen.csv', '--watermark', 'day']);
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/cannot be the watermark.*day-first/) });

  expect((await succeed(['source', 'add', 'seen.csv'])).stdout).toContain('it has no key');
  await succeed(['build']);
  expect(await query(database.urls.bi, 'select count(*) from sandbox.seen')).toEqual([{ count: 2 }]);
});
