import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { KEANU, test } from './explorer.ts';

// Only React's development build runs StrictMode's checks, so this test makes one and serves it in place of the real.
test('every section works in StrictMode, with motion, and React warns of nothing', async ({ page, explorer }, info) => {
  const folder = info.outputPath('development');
  execFileSync('node_modules/.bin/vite', ['build', '--mode', 'explorer', '--outDir', folder, '--logLevel', 'error'], {
    env: { ...process.env, NODE_ENV: 'development' },
  });
  await page.route(/\/(assets\/.+)?$/, (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({ path: join(folder, pathname === '/' ? 'index.html' : pathname) });
  });
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const development = page.waitForEvent('console', (message) => message.text().includes('React DevTools'));
  await explorer.open('/');
  await development;

  await explorer.pick(explorer.search, 'The Matrix');
  await expect(page).toHaveTitle(/^The Matrix/);
  const before = await explorer.drawn();
  await page.mouse.click(...(await explorer.onScreen(KEANU)));
  await explorer.button('Distances').click();
  await expect(explorer.details).toContainText('On average');
  expect(await explorer.expand(KEANU)).toMatchObject(before);
  await explorer.button('Undo').click();
  await expect.poll(() => explorer.drawn()).toEqual(before);

  await explorer.button('Find a path').click();
  await explorer.pick(page.getByRole('combobox', { name: 'To' }), 'Kevin Bacon');
  await expect(page.getByRole('heading', { name: '2 degrees apart' })).toBeVisible();
  for (const name of ['Filters', 'Timeline', 'Dark theme', 'Share']) await explorer.button(name).click();
  expect((await explorer.download(/^Picture/)).length).toBeGreaterThan(10_000);
  await page.goBack();
  await expect(page).toHaveTitle(/^The Matrix/);
});
