import { once } from 'node:events';
import { appendFile, cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { ADDRESSES, spawnCommand } from '../support/command.ts';
import { KEANU, MATRIX, test } from './explorer.ts';
import { expectAccessible, forgive } from './fixtures.ts';

const POSTER =
  '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="30"><rect width="20" height="30" fill="#010203"/></svg>';
const SPEED = 'tt0111257';
const CREDIT = 'Facts by the Film Club.';

/** Invented, for the first two episodes of Breaking Bad. */
const EPISODE_RATINGS = 'tt0959621\t7.0\t10\ntt1054724\t9.5\t10\n';

const DECLARATION = `
description: Invented facts.
grain: one row per title
extends: titles
attribution: ${CREDIT}
logo: club.svg
columns:
  title_id: { type: bigint }
  language: { type: text }
  wins: { type: integer, label: Oscar wins }
  motto: { type: text }
  page: { type: text, show: link }
  poster: { type: text, show: image }
  still: { type: text, show: image }
`;

const model = (host) => `
select
  id::bigint as title_id,
  case name when 'Parasite' then 'Korean' when 'Speed' then 'Chinese, Mandarin' else 'English' end as language,
  case name when 'The Matrix' then 4 when 'Parasite' then 3 when 'Speed' then 0 end as wins,
  case name when 'The Matrix' then '<b>Wake up</b>' end as motto,
  case name when 'Speed' then 'javascript:alert(1)' else 'https://films.test/' || id end as page,
  '${host}/' || case name when 'Speed' then 'missing' else id::text end as poster,
  '${host}/still' as still
from imdb.titles`;

let folder;
let server;
let explorerUrl;
let consoleUrl;
const fetched = [];
const posters = createServer(({ url, headers }, response) => {
  fetched.push(url);
  // Only the poster of The Matrix may be read back from a canvas, and the copy in the browser's cache may not.
  const [isMatrix, isMissing] = ['/133093', '/missing'].map((path) => url.startsWith(path));
  if (isMatrix && headers.origin) response.setHeader('access-control-allow-origin', '*');
  response.setHeader('cache-control', isMatrix ? 'max-age=60' : 'no-store');
  response.writeHead(isMissing ? 404 : 200, { 'content-type': 'image/svg+xml' }).end(isMissing ? '' : POSTER);
});

test.beforeAll(async () => {
  await once(posters.listen(0, '127.0.0.1'), 'listening');
  folder = await mkdtemp(join(tmpdir(), 'moviesgraph-facts-'));
  await mkdir(join(folder, 'models/gold'), { recursive: true });
  await writeFile(join(folder, 'moviesgraph.config.json'), '{ "episodes": true }');
  await cp(new URL('../../pipeline/demo', import.meta.url), join(folder, 'dumps'), { recursive: true });
  await appendFile(join(folder, 'dumps/title.ratings.tsv'), EPISODE_RATINGS);
  await writeFile(join(folder, 'models/gold/club.yaml'), DECLARATION);
  await writeFile(join(folder, 'models/gold/club.svg'), POSTER);
  await writeFile(join(folder, 'models/gold/club.sql'), model(`http://127.0.0.1:${posters.address().port}`));
  server = spawnCommand(['start', '--port', '0', '--source', 'dumps', '--data-dir', join(folder, 'data')], {
    cwd: folder,
  });
  [, explorerUrl, consoleUrl] = await server.waitFor(ADDRESSES);
});
test.afterAll(async () => {
  await server.stop();
  posters.close();
  await rm(folder, { recursive: true, force: true });
});

test('facts are text under their labels, and lead to filters and sorts', async ({ explorer, page, faults }) => {
  const { details } = explorer;
  await explorer.open(`${explorerUrl}/title/${MATRIX}`);
  await expect(details).toContainText(/Oscar wins\s*4\s*Motto\s*<b>Wake up<\/b>/);
  await expect(details.getByRole('link', { name: 'films.test' })).toHaveAttribute('href', 'https://films.test/133093');
  await expect(details).toContainText(CREDIT);
  await expect(details.getByRole('link', { name: /^127/ })).toHaveAttribute('href', /still$/);
  await expect(details.locator('.billing img')).toHaveCSS('opacity', '1');
  await expectAccessible(page, '.panel');

  await details.getByRole('link', { name: 'English' }).click();
  await page.getByRole('checkbox', { name: /^Korean 1$/ }).click();
  await page.getByRole('checkbox', { name: /^Chinese, Mandarin 1$/ }).click();
  await page.getByRole('checkbox', { name: /^English/ }).click();
  await page.getByRole('combobox', { name: 'Sort' }).selectOption('Oscar wins, highest first');
  const cards = page.getByRole('region', { name: 'Results' }).getByRole('link');
  await expect(cards).toHaveText([/Parasite.*Oscar wins: 3/, /Speed.*Oscar wins: 0/]);
  await expect(page.getByRole('contentinfo')).toContainText(CREDIT);
  await expect(page.locator('footer img')).toHaveJSProperty('naturalWidth', 20);

  // The poster of Speed is missing, and its link is no web address.
  await expect(cards.first().locator('img')).toHaveCSS('opacity', '1');
  await expect(cards.last().locator('img')).toHaveCSS('opacity', '0');
  await expectAccessible(page, 'main');
  await cards.last().click();
  await expect(details).toContainText('Chinese, Mandarin');
  await expect(details).not.toContainText('Page');
  await page.waitForLoadState('networkidle');
  forgive(faults, /404/);
});

test('facts colour and size the canvas, and posters are drawn on it and exported', async ({
  explorer,
  page,
  faults,
}) => {
  await explorer.open(`${explorerUrl}/person/${KEANU}`);
  await page.getByLabel('Colour by').selectOption('Oscar wins');
  await page.getByLabel('Size by').selectOption('Oscar wins');
  await expect(explorer.legend.getByRole('button')).toHaveText(['0', '4', 'None']);
  expect([(await explorer.dataOf(MATRIX)).height, (await explorer.dataOf(SPEED)).height]).toEqual([76, 54]);

  // Speed's poster is missing, so its tile alone still shows its year.
  await expect(async () => {
    const texts = await (await explorer.watchTexts())();
    expect([...new Set(texts.filter((text) => /^\d{4}$/.test(text)))]).toEqual(['1994']);
  }).toPass();

  await explorer.button('Share').click();
  const rows = parse(await explorer.download(/^Nodes/), { bom: true, columns: true });
  expect(rows.find(({ id }) => id === MATRIX)).toMatchObject({ 'fact.wins': '4', 'fact.motto': '<b>Wake up</b>' });
  const posterPixels = await page.evaluate(
    async (base64) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      return pixels.filter((pixel) => pixel === 0xff030201).length;
    },
    (await explorer.download(/^Picture/)).toString('base64'),
  );
  // The one poster that may be read back, at twice the size of its tile and less its rim.
  expect(posterPixels / (4 * 48 * 66)).toBeCloseTo(1, 1);
  forgive(faults, /404|CORS|ERR_FAILED/);
});

test("a series shows its episodes' ratings by season, and the arrows move among them", async ({ explorer, page }) => {
  await explorer.open(`${explorerUrl}/title/tt0903747`);
  await explorer.button('Episodes').click();
  await expect(explorer.details.getByRole('list', { name: '7 episodes' })).toHaveText('S17.09.5–––––');
  await expect(explorer.details).toContainText(/Episode 2 · 2008 · ★ 9\.5 · the best/);
  await explorer.details.getByRole('radio', { checked: true }).press('ArrowLeft');
  await expect(explorer.details).toContainText('Pilot Season 1 · Episode 1 · 2008 · ★ 7.0');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, '.panel');
});

test('no picture is fetched for a list until its owner agrees, once', async ({ explorer, page, faults }) => {
  const body = 'Title,Year\nParasite,2019\nAlien,1979\n';
  await fetch(`${consoleUrl}/api/lists?file=mine.csv`, { method: 'POST', body });
  await page.goto(`${explorerUrl}/scene`);
  fetched.length = 0;
  await explorer.button('Lists').click();
  await explorer.button('Titles').click();
  await page.getByRole('button', { name: /^Alien/ }).click();
  await expect(page).toHaveTitle(/^Alien/);
  await explorer.drawn();
  await explorer.button('Clear').click();
  await explorer.button('Add Parasite to the scene').click();
  await explorer.drawn();
  await page
    .getByRole('button', { name: /^Parasite/ })
    .first()
    .click();
  await expect(explorer.details).toContainText('Korean');
  await page.reload();
  await explorer.drawn();
  await expectAccessible(page);
  expect(fetched).toEqual([]);

  // The rows of the scene's list are drawn a moment after the next scene is.
  await explorer.button('List').click();
  const shown = await page.evaluateHandle(() => {
    const shown = new Set();
    const note = () => [...document.images].map(({ src }) => shown.add(src));
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    return shown;
  });
  await explorer.pick(explorer.search, 'Keanu Reeves');
  await expect(explorer.row(MATRIX).locator('img')).toBeAttached();
  expect(await shown.evaluate((shown) => [...shown].join())).not.toContain('/6751668');
  await explorer.button('Undo').click();

  await explorer.button('Show pictures').click();
  await expect.poll(() => fetched).toContain('/6751668');
  await page.reload();
  await explorer.button('Lists').click();
  await explorer.button('Titles').click();
  await expect.poll(() => fetched).toContain('/78748');
  await expect(explorer.button('Show pictures')).toBeHidden();
  forgive(faults, /404/);
});

test('an open page follows facts as they go, and as a rollback brings them back', async ({
  explorer,
  page,
  faults,
}) => {
  async function publish(command, factCount) {
    await spawnCommand([command, '--data-dir', join(folder, 'data')], { cwd: folder }).exited;
    const meta = async () => (await fetch(`${explorerUrl}/api/v1/meta`)).json();
    await expect.poll(async () => (await meta()).facts).toHaveLength(factCount);
    // Any reply tells the page of a new build.
    await explorer.search.fill(command);
  }
  const results = page.getByRole('region', { name: 'Results' });
  await page.goto(`${explorerUrl}/browse?fact.language=Korean`);
  await expect(results).toContainText('Parasite');
  await rm(join(folder, 'models'), { recursive: true });
  await publish('build', 0);
  await expect(results.getByRole('alert')).toContainText('language is not a fact');
  await expect(results).not.toContainText('Parasite');

  // This page may ask no other host, until it is loaded again.
  await explorer.open(`${explorerUrl}/title/${MATRIX}`);
  await explorer.button('Pin').click();
  await publish('rollback', 6);
  await expect(explorer.details).toContainText('Oscar wins');
  await explorer.button('Undo').click();
  await expect(explorer.button('Pin')).toHaveAttribute('aria-pressed', 'false');
  await expect(explorer.details).toContainText('Oscar wins');
  await explorer.button('Reload to see them').click();
  await expect(explorer.details.locator('.billing img')).toHaveCSS('opacity', '1');
  await expect(explorer.button('Reload to see them')).toBeHidden();
  forgive(faults, /400|404|Content Security Policy/);
});
