import { expect, test } from 'vitest';
import { setUpDatabase } from '../../db/setup/set-up-database.ts';
import { createEmptyDatabase, query } from '../support/database.ts';
import { startApi } from '../support/source-project.ts';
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
  expect(wrong).toMatchObject({ code: 1, stderr: expect.stringMatching(/choose from .*name.basics/) });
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

test('a table, a paged API and a command are added and built, and a later build takes only what is new', async () => {
  const { succeed, run, write, database } = await createWorkspace();
  const shop = await createEmptyDatabase();
  await query(
    shop.url,
    "create table sales (day date, film text); insert into sales values ('2024-01-31', 'tt0068646')",
  );
  const reviews = [{ id: 1, edited: '2024-01-31T10:00:00Z', stars: 4 }];
  const api = await startApi(({ searchParams }, { authorization }) => {
    const rows = reviews.filter(({ edited }) => edited >= (searchParams.get('from') ?? ''));
    const json = { results: rows.slice(searchParams.get('skip') ?? 0).slice(0, 1) };
    return authorization === 'Bearer hush-hush' ? { json } : { status: 401 };
  });
  await write('export.sh', 'echo "using $2" >&2; printf "n,word\\n1,one\\n"; test ! -e broken');
  const paging = ['--paging', 'offset: skip', '--since', 'from', '--watermark', 'edited'];
  await succeed(['source', 'add', shop.url, '--table', 'sales', '--watermark', 'day']);
  await succeed(['source', 'add', `${api.url}/reviews`, '-H', 'Authorization: Bearer hush-hush', ...paging]);
  await succeed(['source', 'add', '--command', '--', 'sh', 'export.sh', '--token', 'hush-hush']);
  await succeed(['build']);

  await query(shop.url, "insert into sales values ('2024-01-31', 'tt0133093')");
  reviews.splice(0, 1, { id: 1, edited: '2024-02-01T10:00:00Z', stars: 5 }, { id: 2, edited: '2024-02-01T10:00:00Z' });
  await write('broken', '');
  api.asked();
  const { stdout, stderr } = await run(['build', '--json']);
  expect(JSON.parse(stdout).state).toBe('partial');
  expect(api.asked()[0]).toBe('/reviews?from=2024-01-31T10%3A00%3A00Z&skip=0');
  const valuesOf = async (sql) => (await query(database.urls.bi, sql)).flatMap(Object.values);
  expect(await valuesOf('select title_name from sandbox.sales order by 1')).toEqual(['The Godfather', 'The Matrix']);
  expect(await valuesOf('select id, stars from sandbox.reviews order by 1')).toEqual([1, 5, 2, null]);
  expect(await valuesOf('select word from sandbox.export')).toEqual(['one']);
  expect(stdout).toContain('using ***');
  expect(stdout + stderr).not.toContain('hush');
});
