import { expect } from '@playwright/test';
import { BACON, KEANU, MATRIX, test } from './explorer.ts';

test('two people are joined by all their shortest paths, left to right and in words', async ({ page, explorer }) => {
  const reply = await (await page.request.get(`/api/v1/paths?from=${BACON}&to=${KEANU}&limit=200`)).json();
  await explorer.open('/');
  await explorer.button('Connect').click();
  await expect(page.getByRole('combobox', { name: 'From' })).toBeFocused();
  await explorer.pick(page.getByRole('combobox', { name: 'From' }), 'Kevin Bacon');
  await explorer.pick(page.getByRole('combobox', { name: 'To' }), 'Keanu Reeves');

  const story = page.getByRole('region', { name: 'Connection' });
  await expect(story).toContainText(`2 degrees apart${reply.count} shortest path`);
  await expect(story.getByRole('listitem')).toHaveCount(reply.count);
  await expect(story.getByRole('listitem').first()).toContainText(/^Kevin Bacon played .+ in .+ with Keanu Reeves\./);
  const at = await explorer.drawn();
  for (const path of reply.paths) expect(path.toSorted((a, b) => at[a].x - at[b].x)).toEqual(path);

  await story.getByRole('listitem').first().getByRole('button').nth(1).click();
  await explorer.button('Dismiss').click();
  await expect(story.getByRole('listitem')).toHaveCount(
    reply.paths.filter(([, title]) => title !== reply.paths[0][1]).length,
  );
  await explorer.button('Draw them all').click();
  await expect(story.getByRole('listitem')).toHaveCount(reply.count);

  await explorer.button('Swap').click();
  await expect(page).toHaveTitle(/^Keanu Reeves to Kevin Bacon/);
  const [, avoided] = reply.paths[0];
  await explorer
    .button(`Avoid ${reply.nodes.find(({ id }) => id === avoided).name}`)
    .first()
    .click();
  await expect(explorer.row(avoided)).toHaveCount(0);
  await page.reload();
  await expect(explorer.button(/^Avoiding/)).toBeVisible();

  await explorer.button('Explore this path').first().click();
  await expect(story).toHaveCount(0);
  const path = await explorer.ids();
  expect(Object.keys(await explorer.expand(KEANU)).length).toBeGreaterThan(path.length);
});

test('with actors only, there is plainly no route to a director', async ({ page, explorer }) => {
  await explorer.open(`/connect/${MATRIX}/nm0905154`);
  await expect(page.getByText('The Matrix was directed by Lana Wachowski.')).toBeVisible();
  await explorer.button('Actors only').click();
  await expect(page.getByRole('heading', { name: 'No route' })).toBeVisible();
  await expect.poll(explorer.edges).toEqual([]);
});

test('what the controls say is what is searched and drawn', async ({ page, explorer }) => {
  await explorer.open(`/connect/${MATRIX}/${KEANU}`);
  const to = page.getByRole('combobox', { name: 'To' });
  await to.fill('Kevin');
  await explorer.button('Filters').click();
  await expect(to).toHaveValue('Keanu Reeves');

  await explorer.button('Director').click();
  await expect(page.getByRole('heading', { name: 'No route' })).toBeVisible();
  await explorer.button('Actors only').click();
  await expect.poll(explorer.edges).toEqual([`${MATRIX}-${KEANU}`]);
  await expect(explorer.button('Director')).toHaveAttribute('aria-pressed', 'false');

  await explorer.button('Director').click();
  await expect(explorer.button('Actors only')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.getByRole('heading', { name: 'No route' })).toBeVisible();
});
