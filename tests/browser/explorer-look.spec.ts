import { expect } from '@playwright/test';
import { BACON, KEANU, MATRIX, test } from './explorer.ts';
import { expectAccessible, forgive } from './fixtures.ts';

const SCORSESE = 'nm0000217';
const DE_NIRO = 'nm0000134';
const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

test('the first screen shows a graph, things to try, and that this is the demo', async ({ page, explorer, faults }) => {
  await explorer.open('/');
  expect((await explorer.ids()).length).toBeGreaterThan(15);
  await expect(page.getByRole('contentinfo')).toContainText(/This is the demo.*--source imdb.*\d{4}/);

  await page.route('**/neighbourhood?*', (route) => route.abort(), { times: 1 });
  await explorer.button(/through the years/).click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expect(explorer.button('Timeline')).toHaveAttribute('aria-pressed', 'false');
  forgive(faults, /^Failed to load resource/);
  await explorer.button('Try again').click();
  await expect(explorer.button('Timeline')).toHaveAttribute('aria-pressed', 'true');
});

test('a tile shows its year, and hovering names the characters of its neighbours', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  const painted = await explorer.watchTexts();
  await expect.poll(painted).toEqual(expect.arrayContaining(['1999', '2003', 'The Matrix Reloaded', 'KR', '+6']));
  await page.mouse.move(...(await explorer.onScreen(MATRIX)));
  await expect.poll(painted).toEqual(expect.arrayContaining(['Neo', 'Morpheus', 'Director']));
});

test('a career opens with its regulars, and its colours, sizes and people-only view are kept in the link', async ({
  page,
  explorer,
}) => {
  await explorer.open(`/person/${SCORSESE}`);
  await expect(explorer.row(DE_NIRO)).toContainText(/In \d+ titles here/);
  const canvas = await page.getByRole('img', { name: /^A graph/ }).boundingBox();
  const legend = await explorer.legend.boundingBox();
  expect(canvas.width * canvas.height).toBeGreaterThan(0.55 * page.viewportSize().width * page.viewportSize().height);
  expect(legend.y + legend.height).toBeLessThanOrEqual(canvas.y);

  await expect(page.getByLabel('Colour by').getByRole('option')).toHaveText(['Genre', 'Decade', 'Cluster']);
  await explorer.legend.getByRole('button', { name: 'Crime' }).click();
  await expect(explorer.details).toContainText(/selected.*Goodfellas/);
  await page.getByLabel('Colour by').selectOption('Cluster');
  await page.getByLabel('Size by').selectOption('Fame');
  await explorer.button('People only').click();
  await expect(explorer.contents).toContainText('0 titles');
  const [drawn, deNiro] = [await explorer.drawn(), await explorer.dataOf(DE_NIRO)];

  await page.reload();
  expect([await explorer.drawn(), await explorer.dataOf(DE_NIRO)]).toEqual([drawn, deNiro]);
  await expect(explorer.legend).toContainText('Around Robert De Niro');
  const { results } = await (await page.request.get(`/api/v1/people/${SCORSESE}/collaborators`)).json();
  expect((await explorer.dataOf(`${DE_NIRO}-${SCORSESE}`)).weight).toBe(
    results.find(({ node }) => node.id === DE_NIRO).shared,
  );
  await expectAccessible(page, '.stage');
});

test('not found and offline each say what to do', async ({ page, explorer, context, faults }) => {
  await page.goto('/title/tt9999999');
  await expect(page.getByText('Not found')).toBeVisible();
  await explorer.button('Find a title or person').click();
  await explorer.pick(explorer.search, 'The Matrix');
  await expect(explorer.row(KEANU)).toBeVisible();
  await explorer.drawn();

  await context.setOffline(true);
  await explorer.expand(KEANU);
  await expect(page.getByRole('alert').first()).toContainText('Check your connection');
  await context.setOffline(false);
  await explorer.button('Try again').first().click();
  await expect(explorer.contents).toContainText('Speed');
  forgive(faults, /^Failed to load resource/);
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a tap selects and expands, and nothing runs off the screen', async ({ page, explorer }) => {
    await explorer.open(`/title/${MATRIX}`);
    await page.touchscreen.tap(...(await explorer.onScreen(KEANU)));
    await expect(explorer.details.getByRole('heading')).toHaveText('Keanu Reeves');
    await explorer.details.getByRole('button', { name: /^Expand/ }).tap();
    await expect(explorer.contents).toContainText('Speed');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    for (const tool of ['List', 'Clear']) await expect(explorer.button(tool)).toBeInViewport({ ratio: 1 });
    await explorer.details.getByRole('listitem').last().scrollIntoViewIfNeeded();
    await expect(explorer.details.getByRole('listitem').last()).toBeInViewport();
  });
});

for (const [width, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  for (const colorScheme of ['light', 'dark'] as const) {
    test.describe(`${width}, ${colorScheme}`, () => {
      test.use({ ...device, colorScheme });
      test('axe finds no violation', async ({ page, explorer }) => {
        await explorer.open('/');
        await explorer.search.fill('keanu');
        await page.getByRole('option').first().waitFor();
        await expectAccessible(page);
        await page.keyboard.press('Enter');
        await expect(explorer.details).toContainText('Neo');
        await expectAccessible(page);
        await explorer.open(`/connect/${BACON}/${KEANU}`);
        await explorer.button('Filters').click();
        await expectAccessible(page);
        await explorer.button('Share').click();
        await expectAccessible(page);
      });
    });
  }
}
