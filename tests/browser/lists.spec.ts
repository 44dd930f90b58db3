import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ADDRESSES, spawnCommand } from '../support/command.ts';
import { expectAccessible, test } from './fixtures.ts';

const DIARY = `Date,Name,Year,Letterboxd URI,Rating,Rewatch,Tags,Watched Date
2024-01-02,The Matrix,1999,https://boxd.it/a,5,,,2024-01-01
2024-02-02,Speed,1994,https://boxd.it/b,3.5,,,2024-02-01
2024-03-02,Inception,2010,https://boxd.it/c,4.5,,,2024-03-01
2024-04-02,Dune,,https://boxd.it/d,4,,,2024-04-01
2024-05-02,<b>Home Film</b>,2023,https://boxd.it/e,,,,2024-05-01
`;

let folder;
let server;
let explorerUrl;
let consoleUrl;

// The demo's database with a data folder of its own, so that these lists mark nothing in other tests' scenes.
test.beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'moviesgraph-lists-'));
  const { stdout } = await spawnCommand(['db', 'url', '--role', 'owner', '--data-dir', process.env.TEST_DATA_DIR])
    .exited;
  server = spawnCommand(['start', '--port', '0', '--data-dir', folder], {
    cwd: folder,
    env: { DATABASE_URL: stdout.trim() },
  });
  [, explorerUrl, consoleUrl] = await server.waitFor(ADDRESSES);
});
test.afterAll(async () => {
  await server.stop();
  await rm(folder, { recursive: true, force: true });
});

test.beforeEach(() => rm(join(folder, 'lists'), { recursive: true, force: true }));

const importDiary = () => fetch(`${consoleUrl}/api/lists?file=diary.csv`, { method: 'POST', body: DIARY });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('the console asks what a file leaves open, reports the import, and exports and removes it', async ({
  page,
  faults,
}) => {
  await page.goto(`${consoleUrl}/lists`);
  const sheet = Buffer.from('Title;Year;Rating\nThe Matrix;1999;4,5\nDune;;3');
  await page.getByLabel('Choose a CSV file').setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: sheet });
  await button(page, 'Import').click();
  await expect(page.getByRole('alert')).toContainText('may be out of 5 or of 10');
  const ratings = page.getByRole('combobox', { name: 'Ratings' });
  await expect(ratings).toBeFocused();
  await expectAccessible(page, 'main');

  await ratings.selectOption('Out of 5');
  await button(page, 'Import').click();
  await expect(page.getByRole('status').first()).toContainText('1 title matched (1 seen), 1 unmatched');
  await expect(button(page, 'Choose Dune (1984), tt0087182')).toBeVisible();
  await expect(ratings).toHaveValue('');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, 'main');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export mine' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain(',The Matrix,1999,9,,yes');

  await button(page, 'Remove mine').click();
  await button(page, 'Remove the list').click();
  await expect(page.getByRole('heading', { name: 'Your lists' })).toBeHidden();
  expect(faults.splice(0)).toEqual([expect.stringContaining('422')]);
});

test('the form takes a mended file, forgets the answers for the one before, and claims only what it knows', async ({
  page,
  faults,
}) => {
  const path = join(folder, 'mine.csv');
  const alert = page.getByRole('alert');
  await page.goto(`${consoleUrl}/lists`);
  await writeFile(path, 'Title,Year\nSpeed,soon');
  await page.getByLabel('Choose a CSV file').setInputFiles(path);
  await page.getByRole('combobox', { name: 'Ratings' }).selectOption('Out of 100');
  await page.getByLabel('Name').fill('..');
  await button(page, 'Import').click();
  await expect(alert).toContainText(/Line 2 has "soon".*Nothing was changed/);

  await writeFile(path, 'Title,Year,Rating\nSpeed,1994,8');
  await button(page, 'Import').click();
  await expect(alert).toHaveText(/^mine.csv has changed since you chose it.*Choose it again\.\s*$/);

  await page.getByLabel('Choose a CSV file').setInputFiles(path);
  await page.route('**/api/lists?*', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Import').click();
  await expect(alert).toContainText('may have been imported all the same');
  await expect(page.getByRole('heading', { name: 'mine' })).toBeVisible();
  expect(await (await fetch(`${consoleUrl}/api/lists/mine/export`)).text()).toContain('Speed,1994,8,');
  expect(faults.splice(0).join()).toMatch(/422.*ERR_FAILED/);
});

test('a file dropped on the panel is imported, and its rows are settled in one click each', async ({ page }) => {
  await page.goto(`${explorerUrl}/title/tt0133093`);
  await button(page, 'Lists').click();
  const panel = page.getByRole('region', { name: 'Your lists' });
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Dune\nSpeed (1995)'], 'seen.txt'));
    return transfer;
  });
  await expect(panel).toContainText('Bring what you have seen');
  await panel.dispatchEvent('drop', { dataTransfer });
  await expect(panel).toContainText('1 title · 1 seen · 1 unmatched · 1 not exact');

  await button(panel, 'Choose Dune (1984), tt0087182').click();
  await button(panel, 'Refuse the match for Speed (1995)').click();
  await expect(panel.getByRole('list', { name: 'Titles on the list' })).toHaveText('Dune 1984 · Film');
  await expect(panel).toContainText('1 match that you chose');
});

test('a title is marked wanted, rated and unmarked, each in one click', async ({ page }) => {
  await page.goto(`${explorerUrl}/title/tt0133093`);
  const marks = async () => (await (await fetch(`${explorerUrl}/api/v1/marks`)).json()).marks;
  const details = page.getByRole('region', { name: 'Details' });
  await button(details, 'Want to see').click();
  await expect.poll(marks).toEqual([{ id: 'tt0133093', seen: false, rating: null }]);
  await button(details, 'Rate 9 out of 10').click();
  await expect.poll(marks).toEqual([{ id: 'tt0133093', seen: true, rating: 9 }]);
  await expectAccessible(page, '.mark-buttons');

  await page.reload();
  await expect(button(details, 'Rate 9 out of 10')).toHaveAttribute('aria-pressed', 'true');
  await button(details, 'Seen').click();
  await expect.poll(marks).toEqual([]);
  await expect(button(details, 'Seen')).toHaveAttribute('aria-pressed', 'false');
});

test('by keyboard, a diary opens as a graph with its ratings, and leads to a film to watch', async ({ page }) => {
  await importDiary();
  await page.goto(`${explorerUrl}/person/nm0000206`);
  const contents = page.getByRole('region', { name: 'Graph contents' });
  await expect(contents.getByRole('img', { name: 'Seen, and rated 10 by you' })).toBeVisible();

  await button(page, 'Lists').press('Enter');
  const panel = page.getByRole('region', { name: 'Your lists' });
  await button(panel, 'Open as a graph').press('Enter');
  await expect(contents).toContainText('Inception');
  await expect(contents).toContainText('Keanu Reeves');
  await expect(contents).not.toContainText('Leonardo DiCaprio');

  // A letter chooses among the lists here, and is no shortcut.
  await panel.getByRole('combobox', { name: 'List' }).press('y');
  await expect(button(page, 'Timeline')).toHaveAttribute('aria-pressed', 'false');

  const suggestion = panel.getByRole('button', {
    name: /Interstellar.*Directed by Christopher Nolan, who directed Inception, which you rated 9/,
  });
  await suggestion.press('Enter');
  await expect(page).toHaveURL(/\/title\/tt0816692/);
});

test('a list that is slow to open gives way to what was opened after it', async ({ page }) => {
  await importDiary();
  await page.goto(`${explorerUrl}/person/nm0000206`);
  await button(page, 'Lists').click();
  const held = new Promise((resolve) => page.route('**/lists/diary/graph', resolve));
  await button(page, 'Open as a graph').click();
  const slow = await held;
  await page.getByRole('button', { name: /^Interstellar/ }).click();
  await expect(page).toHaveTitle(/^Interstellar/);
  await slow.continue();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(page).toHaveTitle(/^Interstellar/);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
]) {
  test(`every view of a list is accessible, ${colorScheme} at ${width} pixels`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${explorerUrl}/title/tt0133093`);
    await button(page, 'Lists').click();
    const panel = page.getByRole('region', { name: 'Your lists' });
    await expect(panel).toContainText('moviesgraph list import');

    await importDiary();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await expect(panel).toContainText('which you rated 10');
    await expectAccessible(page, '.lists-panel');

    await button(panel, 'Most watched').click();
    await expect(panel.getByRole('list', { name: 'Actors' }).getByRole('listitem').first()).toHaveText(
      /Keanu Reeves.*2 titles · you average 8\.5/,
    );
    await expectAccessible(page, '.lists-panel');

    await button(panel, 'Titles').click();
    await panel.getByText('2 unmatched rows').click();
    await expect(panel).toContainText('<b>Home Film</b> (2023) matches no title');
    await expect(panel.getByRole('list', { name: 'Titles on the list' })).toHaveText(/Inception.*Speed.*The Matrix/);
    await expectAccessible(page, '.lists-panel');
  });
}
