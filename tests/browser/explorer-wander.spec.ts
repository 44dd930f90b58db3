import { expect } from '@playwright/test';
import { KEANU, MATRIX, test } from './explorer.ts';

const FISHBURNE = 'nm0000401';

test('a visitor searches, walks from a film to an actor to another film, and goes back', async ({ page, explorer }) => {
  await explorer.open('/');
  await page.keyboard.press('/');
  await page.keyboard.type('the matrix');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('The Matrix · MoviesGraph');
  await page.mouse.click(...(await explorer.onScreen(KEANU)));
  await expect(explorer.details.getByRole('heading')).toHaveText('Keanu Reeves');
  await explorer.details.getByRole('button', { name: /^Speed/ }).click();
  await expect(page).toHaveTitle('Speed · MoviesGraph');

  await page.goBack();
  await expect(page).toHaveTitle('The Matrix · MoviesGraph');
  await page.goForward();
  await expect(page).toHaveTitle('Speed · MoviesGraph');
});

test('a slow search reply never overwrites a newer one, and a result can join the scene', async ({
  page,
  explorer,
}) => {
  await explorer.open(`/title/${MATRIX}`);
  const held = new Promise((resolve) => page.route('**/search?q=alien*', resolve));
  await explorer.search.fill('alien');
  const slow = await held;
  await explorer.search.fill('speed');
  await expect(page.getByRole('option').first()).toContainText('Speed');
  await Promise.all([page.waitForEvent('requestfinished', (request) => request === slow.request()), slow.continue()]);
  await expect(page.getByRole('option', { name: 'Alien' })).toHaveCount(0);

  await page.keyboard.press('Shift+Enter');
  await expect.poll(explorer.edges).toContain(`tt0111257-${KEANU}`);
  expect(await explorer.ids()).toContain(MATRIX);
});

test('an expansion takes two requests, moves nothing, and links newcomers to all that is shown', async ({
  page,
  explorer,
}) => {
  await explorer.open(`/title/${MATRIX}`);
  await expect(explorer.details).toContainText('Morpheus');
  const before = await explorer.drawn();
  const requests = [];
  page.on('request', (request) => request.url().includes('/api/') && requests.push(request.url()));
  const after = await explorer.expand(KEANU);
  // Nothing is left to expand, so that button has gone.
  await expect(explorer.row(KEANU).getByRole('button')).toBeFocused();

  expect(after).toMatchObject(before);
  expect(requests).toHaveLength(2);
  await expect(explorer.row(KEANU).getByRole('button', { name: /^Expand/ })).toHaveCount(0);
  const { edges } = await (await page.request.post('/api/v1/subgraph', { data: { ids: Object.keys(after) } })).json();
  expect(await explorer.edges()).toEqual(edges.map(({ titleId, personId }) => `${titleId}-${personId}`).sort());
});

test('each edit can be undone and redone', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  const steps = [await explorer.drawn()];
  const step = async (edit: () => Promise<unknown>) => {
    await edit();
    await expect.poll(() => explorer.drawn()).not.toEqual(steps.at(-1));
    steps.push(await explorer.drawn());
  };

  await step(async () => page.mouse.dblclick(...(await explorer.onScreen(KEANU))));
  await step(async () => {
    const [x, y] = await explorer.onScreen(KEANU);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 70, y + 10, { steps: 4 });
    await page.mouse.up();
  });
  await step(() => explorer.button('Collapse').click());
  expect(Object.keys(steps[3]).sort()).toEqual(Object.keys(steps[0]).sort());
  await step(() => explorer.button('Tidy up').click());
  await step(() => explorer.button('Timeline').click());
  await step(async () => {
    await explorer.row(FISHBURNE).getByRole('checkbox').press('Space');
    await explorer.button('Keep only').click();
  });
  expect(await explorer.ids()).toEqual([KEANU, FISHBURNE]);
  await step(() => explorer.button('Dismiss').click());

  for (const earlier of steps.toReversed().slice(1)) {
    await page.keyboard.press('Control+z');
    await expect.poll(() => explorer.drawn()).toEqual(earlier);
  }
  for (const later of steps.slice(1)) {
    await page.keyboard.press('Control+Shift+z');
    await expect.poll(() => explorer.drawn()).toEqual(later);
  }
});

test('by keyboard, a dismissed node stays away and a pinned one stays put', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  const before = await explorer.drawn();
  await explorer.focusRow(KEANU);
  for (const key of ['p', 'ArrowDown', 'Delete']) await page.keyboard.press(key);
  await expect(explorer.row(FISHBURNE)).toHaveCount(0);

  await explorer.focusRow(MATRIX);
  await page.keyboard.press('c');
  await expect.poll(explorer.ids).toEqual([KEANU, MATRIX]);
  await page.keyboard.press('e');
  const cast = Object.keys(before).filter((id) => id.startsWith('nm') && id !== FISHBURNE);
  await expect.poll(explorer.ids).toEqual([...cast.sort(), MATRIX]);
  await page.keyboard.press('t');
  await expect.poll(async () => (await explorer.drawn())[MATRIX]).not.toEqual(before[MATRIX]);
  expect((await explorer.drawn())[KEANU]).toEqual(before[KEANU]);

  const isLeftToBrowser = (metaKey: boolean) =>
    document.body.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'ArrowLeft', metaKey, bubbles: true, cancelable: true }),
    );
  expect([await page.evaluate(isLeftToBrowser, false), await page.evaluate(isLeftToBrowser, true)]).toEqual([
    false,
    true,
  ]);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Tidy up');
});

test('details give a filmography to sort and filter, collaborators, distances and related titles', async ({
  explorer,
}) => {
  const { details } = explorer;
  await explorer.open(`/person/${KEANU}`);
  await expect(details.getByRole('link', { name: 'IMDb' })).toHaveAttribute(
    'href',
    `https://www.imdb.com/name/${KEANU}/`,
  );
  await details.getByRole('textbox').fill('neo');
  await details.getByRole('button', { name: 'Year' }).click();
  await expect(details.getByRole('listitem').last()).toContainText('The Matrix 1999');
  await expect(details).not.toContainText('Speed');

  await explorer.button('Collaborators').click();
  await expect(details.getByRole('listitem').first()).toContainText(/\d titles together/);
  await explorer.button('Distances').click();
  await expect(details.getByRole('button', { name: /^1 degree/ })).toBeVisible();

  await explorer.row(MATRIX).getByRole('button').first().press('Enter');
  await explorer.button('Related titles').click();
  await expect(details.getByRole('listitem').first()).toContainText('in common');
});

test('filters hide what fails them, and apply to expansions', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  const cast = await explorer.ids();
  await explorer.button('Filters').click();
  await explorer.button('Director').click();
  await expect(explorer.row(KEANU)).toHaveCount(0);
  await expect(explorer.contents).toContainText('Lana Wachowski');
  await explorer.button('Remove filter: Director').click();
  await expect.poll(explorer.ids).toEqual(cast);

  await page.getByLabel('To year').fill('1995');
  await explorer.button('Remove filter: Up to 1995').waitFor();
  await explorer.expand(KEANU);
  await expect(explorer.contents).toContainText('Speed');
  await explorer.button('Reset filters').click();
  await expect(explorer.row(KEANU).getByRole('button', { name: /^Expand/ })).toBeVisible();
  await expect(explorer.contents).not.toContainText('John Wick');

  for (const [from, to] of [
    ['1980', '1989'],
    ['1995', '2005'],
  ]) {
    await page.getByLabel('From year').fill(from);
    await page.getByLabel('To year').fill(to);
    await expect(explorer.button(/^Remove filter/)).toHaveText([`From ${from}`, `Up to ${to}`]);
  }
});

test('the box of a rating and its filter agree, and one entry is one undo step', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  await explorer.button('Filters').click();
  const [box, chip] = [page.getByLabel('Min. rating'), explorer.button(/^Remove filter/)];
  await box.pressSequentially('7');
  await expect(chip).toHaveText('★ 7 and up');
  await box.pressSequentially('5');
  await expect(page.getByRole('alert')).toHaveText('From 0 to 10');
  await expect(chip).toHaveCount(0);
  await box.fill('7,5');
  await expect(chip).toHaveText('★ 7.5 and up');
  await expect(explorer.row(MATRIX)).toContainText('Outside the filters');

  await explorer.button('Reset filters').click();
  await expect(box).toHaveValue('');
  await explorer.button('Undo').click();
  await expect(box).toHaveValue('7.5');
  await explorer.button('Undo').click();
  await expect(explorer.button('Undo')).toBeDisabled();
});

test('the focus follows a choice, keys act on what has it, and Escape closes panels', async ({ page, explorer }) => {
  await explorer.open('/');
  await explorer.search.fill('the matrix');
  await page.keyboard.press('Enter');
  await expect(explorer.details).toBeFocused();
  await page.keyboard.press('Backspace');

  await explorer.details
    .getByRole('button', { name: /^Keanu Reeves/ })
    .first()
    .focus();
  await page.keyboard.press('ArrowDown');
  await expect(page.locator(':focus')).toContainText('Laurence Fishburne');
  await page.keyboard.press('Delete');
  await expect(explorer.row(FISHBURNE)).toHaveCount(0);
  await expect(explorer.row(MATRIX)).toHaveCount(1);

  await page.keyboard.press('Shift+F');
  await expect(page.getByRole('region', { name: 'Filters' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(explorer.details).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('img', { name: /^A graph/ })).toBeFocused();

  await page.mouse.click(...(await explorer.onScreen(KEANU)));
  await expect(explorer.details).toBeVisible();
  await page.keyboard.press('Delete');
  await expect(explorer.row(KEANU)).toHaveCount(0);
});

test('slow work can be cancelled, and a narrowing ends with its scene', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  await page.route(`**/${KEANU}/neighbourhood?*`, () => {}, { times: 1 });
  await explorer
    .row(KEANU)
    .getByRole('button', { name: /^Expand/ })
    .press('Enter');
  await page.getByLabel('Narrow this list').fill('keanu');
  await explorer.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await explorer.pick(explorer.search, 'Alien');
  await expect(explorer.contents).toContainText('Sigourney Weaver');
});

test('after a publish, the scene and the panels are read again', async ({ page, explorer }) => {
  await explorer.open(`/title/${MATRIX}`);
  await expect(explorer.details).toContainText('Morpheus');
  const { buildId } = await (await page.request.get('/api/v1/meta')).json();
  await page.route('**/api/v1/**', async (route) => {
    const response = await route.fetch();
    const rebuilt = (text: string) => text.replaceAll(buildId, 'later').replaceAll('Morpheus', 'Orpheus');
    await route.fulfill({
      headers: JSON.parse(rebuilt(JSON.stringify({ etag: response.headers().etag }))),
      body: rebuilt(await response.text()),
    });
  });
  await explorer.search.fill('alien');
  await expect(explorer.details).toContainText('Orpheus');
  const painted = await explorer.watchTexts();
  await explorer.focusRow(MATRIX);
  await expect.poll(painted).toContain('Orpheus');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a filter on the first screen leads to Browse, and Back returns', async ({ page, explorer }) => {
  await explorer.open('/');
  await explorer.button('Filters').click();
  await explorer.button('Thriller').click();
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('Speed');
  await page.goBack();
  await expect(page.getByRole('region', { name: 'Welcome' })).toBeVisible();
});
