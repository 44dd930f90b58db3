import { expect } from '@playwright/test';
import { KEANU, MATRIX, test } from './explorer.ts';
import { expectAccessible } from './fixtures.ts';

test("a person's details name shared titles, and who is at a distance", async ({ explorer, page }) => {
  const { details } = explorer;
  await explorer.open(`/person/${KEANU}`);
  await explorer.button('Collaborators').click();
  await explorer.button('Directors').click();
  await expect(details.getByRole('listitem').filter({ hasText: 'Lana Wachowski' })).toContainText(
    /together: .*The Matrix/,
  );
  await expect(details).not.toContainText('Laurence Fishburne');

  await explorer.button('Distances').click();
  await details.getByRole('button', { name: /^2 degrees/ }).click();
  const { results } = await (await page.request.get(`/api/v1/people/${KEANU}/distances/2?limit=8`)).json();
  await expect(details.getByRole('list', { name: 'People 2 degrees away' }).locator('.node-name')).toHaveText(
    results.map(({ name }) => name),
  );
  await expectAccessible(page, '.panel');
});

test('a selection says what it has in common, and finds more like it', async ({ explorer, page }) => {
  const { details } = explorer;
  await explorer.open(`/person/${KEANU}`);
  await details.getByRole('textbox').fill('matrix');
  await explorer.row(MATRIX).getByRole('button').first().press('Enter');
  // Beside the list of the graph's contents, the cast waits to be asked for.
  await expect(details.getByRole('listitem')).toHaveCount(0);
  await explorer.button('Cast and crew').click();
  await expect(details.getByRole('textbox')).toHaveValue('');

  await explorer.row('tt0111257').getByRole('checkbox').press('Space');
  await expect(details).toContainText(/2 selected.*Genres\s*Action.*Decade\s*1990s/s);
  await expect(details.getByRole('list', { name: 'Shared credits' }).getByRole('listitem')).toHaveText([
    'Keanu Reeves In both',
  ]);
  await explorer.button('More like these').click();
  await expect(details.getByRole('listitem').filter({ hasText: 'John Wick' }).first()).toContainText('Keanu Reeves');
  await expectAccessible(page, '.panel');
});

test('a search result says why it matched, and the results of one search never stand in for the next', async ({
  explorer,
  page,
}) => {
  await page.goto('/browse');
  await explorer.search.fill('marty mcfly');
  const options = page.getByRole('listbox').getByRole('option');
  await expect(options.first()).toContainText(/Back to the Future.*Marty McFly, played by Michael J\. Fox/);
  await expectAccessible(page, '.header');
  await explorer.search.fill('watch inception online');
  await expect(options.first()).toContainText(/Inception.*without “watch online”/);
  await explorer.search.fill('inception');
  await expect(options.first()).toHaveText('Inception 2010 · Film');

  await page.route('**/search?q=heat*', () => {});
  await explorer.search.fill('heat');
  await expect(page.getByText('Searching…')).toBeVisible();
  await expect(options).toHaveCount(0);
});
