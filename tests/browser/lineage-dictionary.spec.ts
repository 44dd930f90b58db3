import { expect } from '@playwright/test';
import { expectAccessible, forgive, test } from './fixtures.ts';

test.use({ baseURL: process.env.CONSOLE_URL });

test("a model's page tells all about it, and a bronze one leads back to its source", async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Dictionary' }).click();
  await page.getByRole('link', { name: 'titles', exact: true }).click();
  await expect(page.getByRole('main')).toContainText(/one row per title.*246 rows.*built .* ago/);
  await expect(page.getByRole('row', { name: /^kind / })).toContainText(/text.*The kind of title.*Inherited from/);
  await expect(page.getByRole('region', { name: 'Indexes' })).toContainText('unique btree (id)');
  await expect(page.getByRole('region', { name: 'Tests' })).toContainText('id is unique and never null');
  await expect(page.getByRole('region', { name: 'SQL' })).toContainText(/select.*from/s);
  await expect(page.getByRole('region', { name: 'Sample rows' }).getByRole('row')).toHaveCount(11);

  // The dictionary's earlier address.
  await page.goto('/catalogue/models/bronze_title_basics');
  await page.getByRole('link', { name: 'staging.title_basics' }).click();
  await expect(page.getByRole('main')).toContainText(
    /title\.basics.*246 rows.*loaded .* ago.*primaryTitle in the file/,
  );
});

test('the glossary finds a column by its meaning, and the graph lights its way', async ({ page }) => {
  await page.goto('/dictionary/glossary');
  await page.getByRole('searchbox').fill('RUNNING time');
  await expect(page.getByRole('status')).toHaveText(/^\d columns$/);
  await page.getByRole('link', { name: 'runtime_minutes of titles' }).click();
  await expect(page.getByRole('img', { name: /way of imdb.titles.runtime_minutes lit/ })).toBeVisible();

  await page.getByRole('combobox', { name: 'Source or model' }).selectOption('people');
  await page.getByRole('link', { name: 'birth_year' }).click();
  await expect(page.getByRole('region', { name: 'Lineage of imdb.people.birth_year' })).toContainText(
    /birthYear.*name\.basics.*bronze_name_basics/,
  );
  const zoom = () => page.locator('.graph-canvas > div').evaluate((element) => element._cyreg.cy.zoom());
  await expect.poll(zoom, 'the lit cards can be read').toBeGreaterThan(0.7);
});

test('a model is chosen by a click on its card', async ({ page }) => {
  await page.goto('/dictionary/graph');
  await page.waitForSelector('.graph-canvas canvas');
  await expect(async () => {
    // Cytoscape keeps its instance on its container, and only it knows where a card is drawn.
    const container = page.locator('.graph-canvas > div');
    const position = await container.evaluate((element) => element._cyreg.cy.$id('imdb.people').renderedPosition());
    await container.click({ position });
    await expect(page.getByRole('link', { name: 'birth_year' })).toBeVisible({ timeout: 2000 });
  }).toPass();
});

test('a page opens at its top, wherever its link was', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto('/dictionary');
  await page.getByRole('link', { name: 'title.ratings', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'title.ratings' })).toBeInViewport();
});

test('a section that cannot be fetched says so, and the others still open', async ({ page, faults }) => {
  await page.route('**/assets/dictionary-section-*.js', (route) => route.abort());
  await page.goto('/dictionary');
  await expect(page.getByRole('alert')).toContainText('could not be shown');
  await page.getByRole('link', { name: 'Rejects' }).click();
  await expect(page.getByRole('heading', { name: 'Latest scans' })).toBeVisible();
  forgive(faults, /Failed to (load|fetch)/);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  test(`axe finds no violation in the ${colorScheme} theme at ${width} px`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const [path, sign] of [
      ['', '.entry-row'],
      ['/models/imdb.credits', '.entry-sql'],
      ['/glossary?q=votes', '.dictionary-table'],
      ['/graph?column=imdb.titles.votes', '.way'],
    ]) {
      await page.goto(`/dictionary${path}`);
      await page.waitForSelector(sign);
      await expectAccessible(page);
    }
  });
}
