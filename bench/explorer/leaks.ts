import type { CDPSession, Page } from '@playwright/test';
import type { Title } from '../../api/nodes/schemas.ts';
import { CATALOGUE_CACHING } from '../../web/explorer/client/queries.ts';
import { show } from '../report.ts';
import { bestKnownTitles, neighboursOf, openBySearch, openWithList, untilStill } from './driving.ts';

const WARM_UP_ROUNDS = 5;
const ROUNDS = 50;

/** Titles that credit someone who has other titles too. */
async function titlesToExpand(page: Page, count: number): Promise<Title[]> {
  const titles: Title[] = [];
  for (const title of await bestKnownTitles(page, 200)) {
    if ((await neighboursOf(page, title.id, 5)).some(({ degree }) => degree > 1)) titles.push(title);
    if (titles.length === count) return titles;
  }
  throw new Error('The catalogue has too few titles whose people can be expanded.');
}

async function openExpandAndClear(page: Page, titles: Title[]): Promise<void> {
  for (const title of titles) {
    await openBySearch(page, title);
    await page.locator('.hidden-count').first().click();
    await untilStill(page);
    await page.locator('[aria-label="Clear"]').click();
    await page.getByText('An empty scene').waitFor();
  }
}

async function census(page: Page, session: CDPSession): Promise<{ heap: number; listeners: number; nodes: number }> {
  await page.waitForTimeout(CATALOGUE_CACHING.gcTime + 500);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  return { heap: usedSize / 1e6, listeners: jsEventListeners, nodes };
}

/** The heap may grow by the undo history, which is bounded, and by compiled code. */
export async function measureLeaks(page: Page): Promise<void> {
  const titles = await titlesToExpand(page, WARM_UP_ROUNDS + ROUNDS);
  const session = await page.context().newCDPSession(page);
  await openWithList(page);
  await openExpandAndClear(page, titles.slice(0, WARM_UP_ROUNDS));
  const before = await census(page, session);
  await openExpandAndClear(page, titles.slice(WARM_UP_ROUNDS));
  const after = await census(page, session);
  const name = `explorer: after ${ROUNDS} rounds`;
  show(`${name}, heap (${before.heap.toFixed(1)} before)`, 'MB', after.heap, before.heap * 1.25);
  show(`${name}, listeners (${before.listeners} before)`, '', after.listeners, before.listeners * 1.05);
  show(`${name}, DOM nodes (${before.nodes} before)`, '', after.nodes, before.nodes * 1.05);
}
