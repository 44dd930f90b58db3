import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { spawnCommand } from '../support/command.ts';
import { faults, startMirror } from '../support/mirror.ts';
import { snapshotFiles } from '../support/snapshot.ts';
import { expectAccessible, test } from './fixtures.ts';

// One operator's morning, in order, on a worker of its own.
test.describe.configure({ mode: 'serial', timeout: 180_000 });

const PASSWORD = 'open-sesame';
const BUILD = { timeout: 90_000 };
let folder;
let mirror;
let worker;
let consoleUrl;

function snapshotWith(...moreTitles) {
  const titles = [{ id: 1, votes: 5 }, { id: 2, year: 'soon' }, ...moreTitles];
  return snapshotFiles({ titles, people: [{ id: 1 }], credits: [{ title: 1, person: 1 }] });
}

test.beforeAll(async () => {
  test.setTimeout(180_000);
  folder = await mkdtemp(join(tmpdir(), 'moviesgraph-console-'));
  await mkdir(join(folder, 'models/gold'), { recursive: true });
  await writeFile(join(folder, 'moviesgraph.config.json'), '{}');
  await writeFile(join(folder, 'models/gold/premieres.sql'), 'select id, name, year from imdb.titles');
  await writeFile(
    join(folder, 'models/gold/premieres.yaml'),
    `{ grain: one row per title, key: [id], columns: { id: { type: bigint }, name: { type: text }, year: { type: integer } },
       tests: [{ name: no premiere is far off, check: year < 3000 }] }`,
  );
  await mkdir(join(folder, 'sources'));
  await writeFile(join(folder, 'awards.csv'), 'year\n2000\n');
  await writeFile(
    join(folder, 'sources/awards.yaml'),
    '{ location: awards.csv, format: csv, mode: append, watermark: year, columns: [{ name: year, type: integer }] }',
  );
  mirror = await startMirror(snapshotWith());
  const source = mirror.url.replace('//', `//ann:${PASSWORD}@`);
  const args = ['worker', '--cron', '0 0 29 2 *', '--source', source, '--console-port', '0', '--data-dir', 'data'];
  worker = spawnCommand(args, { cwd: folder });
  [, consoleUrl] = await worker.waitFor(/Console +(\S+)\s/);
  await worker.waitFor(/Next build: /);
});

test.afterAll(async () => {
  await Promise.all([worker.stop(), mirror.close()]);
  await rm(folder, { recursive: true, force: true });
});

test.beforeEach(({ page }) => page.goto(consoleUrl));

async function expectAccessibleEitherWay(page) {
  for (const [colorScheme, width] of [
    ['dark', 390],
    ['light', 1280],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page);
  }
}

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const outcomeOn = (page) => page.getByRole('region', { name: /^Outcome of run/ });
const region = (page, name) => page.getByRole('region', { name, exact: true });

test("a failed step's cause and rows are on the first page, and Retry publishes once it is mended", async ({
  page,
}) => {
  mirror.putSnapshot(snapshotWith({ id: 3, name: '<b>Far Off</b>', year: 9999 }));
  await press(page, 'Run now');
  await expect(page.getByRole('heading', { name: 'Run 2 failed at model:premieres' })).toBeVisible(BUILD);
  await page.getByText('load:title.basics', { exact: true }).first().click();
  await expect(region(page, 'Log of load:title.basics')).toContainText('1 rejected');
  expect(await page.content()).not.toContain(PASSWORD);
  await expectAccessibleEitherWay(page);

  await page.getByRole('link', { name: 'Runs', exact: true }).click();
  await expect(region(page, 'Being served')).toContainText('run 1');
  const outcome = outcomeOn(page);
  await expect(outcome).toContainText('no premiere is far off');
  await expect(outcome).toContainText('Readers kept build');
  await expect(outcome.getByRole('cell', { name: '<b>Far Off</b>', exact: true })).toBeVisible();
  await expectAccessibleEitherWay(page);

  mirror.putSnapshot(snapshotWith({ id: 3 }));
  await press(outcome, 'Retry');
  await expect(outcome).toContainText('Published 2 titles', BUILD);
});

test('a rollback asks first, puts the earlier build back, and can be undone', async ({ page }) => {
  await press(page, 'Roll back');
  await press(page.getByRole('dialog'), 'Roll back');
  await expect(outcomeOn(page)).toContainText('is served again', BUILD);
  await page.goBack();
  await expect(region(page, 'Being served')).toContainText('run 1');
  await expect(page.getByText(`reads IMDb's files from ${mirror.url}`)).toBeVisible();

  await press(page, 'Undo the rollback');
  await press(page.getByRole('dialog'), 'Undo the rollback');
  await expect(outcomeOn(page)).toContainText('Published 2 titles', BUILD);
});

test('a live run shows its attempts and progress, and can be cancelled', async ({ page }) => {
  mirror.putSnapshot(snapshotWith({ id: 4 }));
  mirror.failNext('title.basics.tsv.gz', faults.status(503), faults.stall);
  await press(page, 'Run now');
  await expect(page.getByText('2 attempts')).toBeVisible(BUILD);
  await expect(page.getByRole('progressbar', { name: 'Progress of fetch:title.basics' })).toBeVisible();
  await press(page, 'Cancel');
  await expect(page.getByRole('heading', { name: 'Run 6 was cancelled' })).toBeVisible();
});

test('the rejected rows are listed with file, line and reason', async ({ page }) => {
  await page.getByRole('link', { name: 'Rejects' }).click();
  await expect(region(page, 'Rejected rows').getByRole('row').last()).toContainText(
    /title\.basics.*3.*startYear.*soon/,
  );
  await expectAccessibleEitherWay(page);
});

test('a source that has shrunk stops the run, until the operator accepts it, and it alone', async ({ page }) => {
  mirror.putSnapshot(snapshotFiles({ titles: [{ id: 1 }], people: [{ id: 1 }], credits: [{ title: 1, person: 1 }] }));
  await press(page, 'Run now');
  const outcome = outcomeOn(page);
  await expect(outcome).toContainText('under 90%', BUILD);
  const accept = async (source) => {
    await expect(page.getByRole('heading', { name: `failed at load:${source}` })).toBeVisible(BUILD);
    await press(page, 'Accept the smaller source');
  };
  await accept('title.basics');
  await accept('title.ratings');
  await expect(outcome).toContainText('Published 1 title, 1 person and 1 credit.', BUILD);
});

test('retrying a run that is older than the build being served asks first', async ({ page }) => {
  await page.goto(`${consoleUrl}/runs/2`);
  await press(page, 'Retry');
  await expect(page.getByRole('dialog')).toContainText('Run 2 is older than the build being served');
  const unasked = await page.request.post(`${consoleUrl}/api/runs/2/retry`, { data: {} });
  expect(unasked.status()).toBe(409);
});

test('a source is fetched alone and paused, and its batches are withdrawn and restored', async ({ page }) => {
  await writeFile(join(folder, 'awards.csv'), 'year\n2001\n');
  await page.getByRole('link', { name: 'Sources' }).click();
  const awards = region(page, 'awards');
  await press(awards, 'Fetch now');
  await expect(outcomeOn(page)).toContainText('1 source loaded', BUILD);
  await expect(page.getByText('fetch:title.basics')).toHaveCount(0);

  await page.goBack();
  await expect(awards).toContainText('Next fetch');
  await press(awards, 'Pause');
  await expect(awards).toContainText('Paused');
  await expect(awards).not.toContainText('Next fetch');
  await awards.getByText('2 batches').click();
  await press(awards, 'Withdraw batch 2');
  await expect(awards.getByRole('row').nth(1)).toContainText('Withdrawn');
  await expectAccessibleEitherWay(page);
  await press(awards, 'Restore batch 2');
  await expect(awards.getByRole('row').nth(1)).toContainText('Active');
});
