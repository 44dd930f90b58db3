import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { show } from '../report.ts';

/** Lets through only the scripts that the page itself names, and shows that search works with those alone. */
export async function weighScripts(page: Page): Promise<void> {
  const html = await (await page.request.get('/')).text();
  let bytes = 0;
  await page.route('**/*.js', async (route) => {
    if (!html.includes(new URL(route.request().url()).pathname)) return;
    const response = await route.fetch();
    bytes += gzipSync(await response.body()).length;
    await route.fulfill({ response });
  });
  await page.goto('/');
  await page.getByRole('combobox', { name: 'Search' }).fill('the');
  await page.getByRole('option').first().waitFor();
  show('explorer: scripts before search works, gzipped', 'kB', bytes / 1000, 150);
}
