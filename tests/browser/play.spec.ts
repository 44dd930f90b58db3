import { expect } from '@playwright/test';
import { BACON, KEANU, test } from './explorer.ts';
import { expectAccessible, forgive } from './fixtures.ts';

const board = (page) => page.getByRole('region', { name: 'Puzzle' });
const choices = (page) => page.getByRole('list', { name: 'Choices' }).getByRole('button');
const get = async (page, path) => (await page.request.get(`/api/v1${path}`)).json();

/** Types the names along a best route of the day's puzzle. */
async function solve(page, date) {
  const { from, to } = await get(page, `/puzzle?date=${date}`);
  const { paths, nodes } = await get(page, `/paths?from=${from.id}&to=${to.id}`);
  const route = paths[0].map((id) => nodes.find((node) => node.id === id).name);
  for (const [at, name] of route.slice(1).entries()) {
    await expect(board(page).getByRole('heading', { level: 3 })).toContainText(route[at]);
    await expect(choices(page).first()).toBeVisible();
    await board(page).getByRole('textbox').fill(name);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('heading', { name: 'A perfect take' })).toBeFocused();
  return route;
}

test('the daily puzzle is solved by naming, spoils nothing, and builds a streak', async ({ page }) => {
  await page.clock.setFixedTime('2026-03-14T12:00');
  await page.goto('/play');
  const route = await solve(page, '2026-03-14');
  await page.getByRole('button', { name: /^Copy result/ }).click();
  const result = await page.getByRole('textbox', { name: 'Your result' }).inputValue();
  expect(route.filter((name) => result.includes(name))).toEqual([route[0], route.at(-1)]);
  await expectAccessible(page);

  // On the same day, the result's link is the daily puzzle, which is already solved.
  await page.goto(result.split('\n').at(-1));
  await expect(board(page)).toContainText(/1 day in a row.*A perfect take/s);

  await page.clock.setFixedTime('2026-03-15T08:00');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await solve(page, '2026-03-15');
  await expect(board(page)).toContainText('2 days in a row');
});

test('on a phone, a challenge has hints and a way back, and outlives a failure and a reload', async ({
  explorer,
  page,
  faults,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`/play?from=${KEANU}&to=${BACON}`);
  await board(page).getByRole('textbox').fill('Jaws');
  await expect(board(page)).toContainText('“Jaws” is not among the credits of Keanu Reeves');
  await board(page).getByRole('textbox').fill('matirx');
  await choices(page).filter({ hasText: '1999' }).click();

  await page.route('**/paths?*', (route) => route.abort(), { times: 1 });
  await choices(page).filter({ hasText: 'Carrie-Anne Moss' }).click();
  await expect(page.getByRole('alert')).toContainText('That move was not made');
  forgive(faults, /ERR_FAILED/);
  await choices(page).filter({ hasText: 'Carrie-Anne Moss' }).click();
  await expect(page.getByRole('list', { name: 'Your route' })).toContainText(/Moss.*(Closer|No closer|Further)/);
  await expect(page.getByRole('alert')).toBeHidden();

  await page.reload();
  await explorer.button('Back to Keanu Reeves').click();
  await explorer.button('Hint').click();
  await expect(board(page)).toContainText(/1 move.*Look for a film from \d{4}/s);
  await explorer.button('Tell me').click();
  await expect(board(page)).toContainText(/Try .+\./);
  await expectAccessible(page);

  await explorer.button('Give up').click();
  await explorer.button('Really?').click();
  await expect(page.getByRole('list', { name: 'Best routes' })).toContainText(/^Keanu Reeves.*Kevin Bacon\.$/);
  await expect(board(page)).toContainText(/Gave up after 1 move · par \d · 2 hints/);

  await explorer.button('Choose a pair').click();
  await explorer.pick(page.getByRole('combobox', { name: 'From' }), 'Kevin Bacon');
  await explorer.pick(page.getByRole('combobox', { name: 'To' }), 'Kevin Bacon');
  await page.getByRole('link', { name: 'Play this pair' }).click();
  await expect(page.getByRole('main')).toContainText('A puzzle needs two different people.');
});
