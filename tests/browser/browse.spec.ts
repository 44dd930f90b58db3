import { expect } from '@playwright/test';
import { KEANU, test } from './explorer.ts';
import { expectAccessible, forgive } from './fixtures.ts';

const results = (page) => page.getByRole('region', { name: 'Results' });
const cards = (page) => results(page).getByRole('link');
const heading = (page) => page.getByRole('main').getByRole('heading', { level: 2 }).first();

async function expectAnswerOf(page, request) {
  const { results } = await (await page.request.get(`/api/v1${request}&limit=36`)).json();
  expect(results.length).toBeGreaterThan(1);
  await expect(cards(page).locator('.node-name')).toHaveText(results.map(({ name }) => name));
}

test('facets narrow the titles as their counts promise, and the answer can be drawn', async ({ explorer, page }) => {
  await page.goto('/browse?genres=thriller');
  await expect(page.getByRole('checkbox', { name: /^Thriller/ })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: /^Comedy/ })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/rating|rated|votes|★/i);

  const nineties = page.locator('label', { hasText: '1990s' });
  const [promised] = (await nineties.innerText()).match(/\d+$/);
  await nineties.click();
  await page.getByRole('combobox', { name: 'Sort' }).selectOption('Oldest');
  await expect(heading(page)).toHaveText('Oldest thriller titles of the 1990s');
  await expect(cards(page)).toHaveCount(Number(promised));
  await expectAnswerOf(page, `/titles${new URL(page.url()).search}`);
  await expectAccessible(page);

  const ids = await results(page)
    .locator('[data-row]')
    .evaluateAll((rows) => rows.map(({ dataset }) => dataset.row));
  await explorer.button('Draw as a graph').click();
  expect(await explorer.ids()).toEqual(expect.arrayContaining(ids));
  await page.goBack();
  await explorer.button('Remove 1990s').click();
  await expect(page.getByRole('spinbutton', { name: 'Year from' })).toHaveValue('');
  await expect(heading(page)).toBeFocused();
});

test('a failed "Show more" keeps the rows, and Back returns to the card that was opened', async ({
  explorer,
  page,
  faults,
}) => {
  await page.goto('/browse');
  await page.route('**/titles?*cursor=*', (route) => route.abort(), { times: 1 });
  await explorer.button('Show more').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expect(cards(page)).toHaveCount(36);
  forgive(faults, /ERR_FAILED/);

  await explorer.button('Try again').click();
  await expect(cards(page).nth(36)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  const name = await cards(page).nth(37).locator('.node-name').innerText();
  await page.keyboard.press('Enter');
  await expect(explorer.details.getByRole('heading')).toHaveText(name);
  await page.goBack();
  await expect(cards(page).nth(37)).toBeFocused();
});

test('a filter chosen on the first screen leads here', async ({ explorer, page }) => {
  await explorer.open('/');
  await explorer.button('Filters').click();
  await explorer.button('Western').click();
  await expect(heading(page)).toHaveText('Best-known western titles');
  await expectAnswerOf(page, '/titles?genres=Western');
});

test('on a phone, a bad filter can be lifted, and people are browsed too', async ({ explorer, page, faults }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`/browse?people=${KEANU}&genres=Noir`);
  await expect(results(page).getByRole('alert')).toContainText('"Noir" is not one of');
  await explorer.button('Remove Noir').click();
  await expect(heading(page)).toHaveText('Best-known titles with Keanu Reeves');
  await expectAnswerOf(page, `/titles?people=${KEANU}`);
  forgive(faults, /400/);

  await explorer.button('People').click();
  await explorer.button('Filters').click();
  await page.getByRole('checkbox', { name: 'Director' }).click();
  await page.getByRole('spinbutton', { name: 'Born to' }).fill('1950');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await explorer.button(/^Show \d+ people/).click();
  await expectAnswerOf(page, '/people?roles=director&bornTo=1950');
  await expect(cards(page).first()).toContainText(/\d+ matching titles/);

  await explorer.button('Most central').click();
  await expect(cards(page)).toHaveCount(100);
  await expect(cards(page).first()).toContainText(/\d\.\d{3} degrees/);
});
