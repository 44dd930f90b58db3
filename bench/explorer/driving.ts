import type { JSHandle, Page } from '@playwright/test';
import type { Core } from 'cytoscape';
import type { Neighbourhood } from '../../api/neighbourhood/schemas.ts';
import type { Node, Title } from '../../api/nodes/schemas.ts';
import { nodeUrl } from '../../web/explorer/client/requests.ts';

export async function ask<Reply>(page: Page, path: string, body?: object): Promise<Reply> {
  const response = await page.request.fetch(path, {
    method: body ? 'POST' : 'GET',
    data: body,
    failOnStatusCode: true,
  });
  return response.json();
}

export const bestKnownTitles = async (page: Page, limit: number): Promise<Title[]> =>
  (await ask<{ results: Title[] }>(page, `/api/v1/titles?limit=${limit}`)).results;

export const neighboursOf = async (page: Page, id: string, limit: number): Promise<Node[]> =>
  (await ask<Neighbourhood>(page, `${nodeUrl(id)}/neighbourhood?limit=${limit}`)).nodes;

/** Cytoscape leaves its instance on its container. */
export async function cytoscapeOf(page: Page): Promise<JSHandle<Core>> {
  const container = await page.waitForSelector('.__________cytoscape_container');
  return container.evaluateHandle((element) => (element as unknown as { _cyreg: { cy: Core } })._cyreg.cy);
}

/** Waits until nothing is being fetched, laid out or moved. */
export async function untilStill(page: Page): Promise<void> {
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  const cy = await cytoscapeOf(page);
  await page.waitForFunction((cy) => !cy.animated() && cy.nodes(':animated').empty(), cy);
  await cy.dispose();
}

/** The list holds a button that expands each node. */
export async function openWithList(page: Page): Promise<void> {
  await page.goto('/');
  await page.locator('[aria-label="List"]').click();
}

export async function openBySearch(page: Page, { id }: Node): Promise<void> {
  // Text that is typed stays on the browser's own undo stack, where it would count as a leaked node.
  await page.locator('#search').evaluate((box: HTMLInputElement, id) => {
    box.focus();
    box.setRangeText(id);
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }, id);
  await page.keyboard.press('Enter');
  await page.locator(`[data-node="${id}"].selected`).waitFor();
  await untilStill(page);
}
