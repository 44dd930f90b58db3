import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';

/** `faults` holds console errors, uncaught exceptions and requests to other hosts. A test takes out those it causes. */
export const test = base.extend<{ faults: string[] }>({
  reducedMotion: 'reduce',
  faults: [
    async ({ page }, use) => {
      const faults: string[] = [];
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('request', (request) => request.url().includes('//127.0.0.1:') || faults.push(request.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function forgive(faults: string[], pattern: RegExp) {
  faults.splice(0, faults.length, ...faults.filter((fault) => !pattern.test(fault)));
}

/** Axe finds no violation, and nothing runs off the side of the screen. */
export async function expectAccessible(page: Page, selector?: string) {
  // Legacy mode opens no second page for each audit, and details of passes take longer to gather than the checks.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await (selector ? axe.include(selector) : axe).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}
