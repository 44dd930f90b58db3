import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { Explorer, KEANU, MATRIX, test } from './explorer.ts';
import { forgive } from './fixtures.ts';

const openFile = (page, buffer: Buffer) =>
  page.getByLabel('Open scene').setInputFiles({ name: 'scene.json', mimeType: 'application/json', buffer });

test('the address restores positions, pins and filters in another browser', async ({ page, explorer, browser }) => {
  await explorer.open(`/title/${MATRIX}`);
  await explorer.expand(KEANU);
  await explorer.focusRow(KEANU);
  for (const key of ['Shift+ArrowLeft', 'p', 'Shift+F']) await page.keyboard.press(key);
  await page.getByLabel('From year').fill('1999');
  await page.keyboard.press('Enter');
  const drawn = await explorer.drawn();

  const other = new Explorer(await browser.newPage());
  await other.open(page.url());
  expect(await other.drawn()).toEqual(drawn);
  await expect(other.row(KEANU).getByLabel('Pinned')).toBeVisible();
  await expect(other.button('Remove filter: From 1999')).toBeVisible();
  await other.page.close();
});

test('a scene exports as PNG, CSV and GraphML, and opens from its file with the vanished named', async ({
  page,
  explorer,
}) => {
  await explorer.open(`/title/${MATRIX}`);
  const [drawn, ids, edges] = [await explorer.drawn(), await explorer.ids(), await explorer.edges()];
  await explorer.button('Share').click();

  expect((await explorer.download(/^Picture/)).subarray(1, 4).toString()).toBe('PNG');
  const table = async (label: RegExp) => parse(await explorer.download(label), { bom: true, columns: true });
  expect((await table(/^Nodes/)).map(({ id }) => id).sort()).toEqual(ids);
  expect((await table(/^Edges/)).map(({ source, target }) => `${target}-${source}`).sort()).toEqual(edges);
  const inGraphml = await page.evaluate(
    (xml) => {
      const graph = new DOMParser().parseFromString(xml, 'application/xml');
      return ['parsererror', 'node', 'edge'].map((tag) => graph.getElementsByTagName(tag).length);
    },
    String(await explorer.download(/^GraphML/)),
  );
  expect(inGraphml).toEqual([0, ids.length, edges.length]);

  const saved = JSON.parse(String(await explorer.download(/^Save scene/)));
  saved.nodes.push({ id: 'tt9999999', name: '<b>Lost</b>', x: 0, y: 0 });
  await page.keyboard.press('Escape');
  await explorer.button('Clear').click();
  await explorer.button('Share').click();
  await openFile(page, Buffer.from(JSON.stringify(saved)));
  await expect(page.getByRole('alert')).toContainText('no longer in the catalogue: <b>Lost</b> (tt9999999)');
  expect(await explorer.drawn()).toEqual(drawn);
});

test('an export that fails says so in its dialog', async ({ page, explorer, faults }) => {
  await explorer.open(`/title/${MATRIX}`);
  await explorer.button('Share').click();
  await page.route('**/assets/graphml-*', (route) => route.abort());
  await explorer.button(/^GraphML/).click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be loaded');
  await explorer.download(/^Save scene/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  forgive(faults, /^Failed to load resource/);
});

test('a damaged link or file gets a message, and leaves the scene alone', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  const [drawn, address] = [await explorer.expand(KEANU), page.url()];

  await page.evaluate((link) => location.assign(link), address.slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('link is damaged');
  await explorer.button('Share').click();
  await openFile(page, Buffer.from('{"format":'));
  await expect(page.getByRole('alert')).toContainText('file is damaged');
  expect([await explorer.drawn(), page.url()]).toEqual([drawn, address]);
});
