import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { test as base } from './fixtures.ts';

export const MATRIX = 'tt0133093';
export const KEANU = 'nm0000206';
export const BACON = 'nm0000102';

type Positions = Record<string, { x: number; y: number }>;

/** The explorer as its user meets it, plus a look at what Cytoscape has drawn. */
export class Explorer {
  readonly page: Page;
  readonly contents: Locator;
  readonly legend: Locator;
  readonly details: Locator;
  readonly search: Locator;

  constructor(page: Page) {
    this.page = page;
    this.contents = page.getByRole('region', { name: 'Graph contents' });
    this.legend = page.getByRole('list', { name: 'Legend' });
    this.details = page.getByRole('region', { name: 'Details' });
    this.search = page.getByRole('combobox', { name: 'Search' });
  }

  button = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true });
  row = (id: string) => this.contents.locator(`[data-node="${id}"]`);

  async open(address: string) {
    await this.page.goto(address);
    await this.drawn();
  }

  async pick(box: Locator, text: string) {
    await box.fill(text);
    await this.page.getByRole('option', { name: text }).first().click();
  }

  /** The nodes on the canvas, once nothing is loading and the list shows the same ones. */
  async drawn(): Promise<Positions> {
    const handle = await this.page.waitForFunction(() => {
      const cy = document.querySelector('.graph-canvas > div')?._cyreg?.cy;
      const rows = [...document.querySelectorAll('[data-node]')].map((row) => row.dataset.node);
      if (!cy || document.querySelector('[role=progressbar]') || cy.animated() || cy.nodes(':animated').length) return;
      const same = rows.length === cy.nodes().length && rows.every((id) => cy.hasElementWithId(id));
      return same && Object.fromEntries(cy.nodes().map((node) => [node.id(), node.position()]));
    });
    return handle.jsonValue();
  }

  ids = async () => Object.keys(await this.drawn()).sort();

  edges = (): Promise<string[]> =>
    this.page.locator('.graph-canvas > div').evaluate((container) =>
      container._cyreg.cy
        .edges()
        .map((edge) => edge.id())
        .sort(),
    );

  /** Opens the list, which is put away until it has the focus. */
  async focusRow(id: string) {
    await this.row(id).getByRole('button').first().focus();
  }

  /** The texts that are painted over the graph from now on. */
  async watchTexts() {
    const texts = await this.page.locator('.graph-canvas > span > canvas').evaluateHandle((overlay) => {
      const [context, texts] = [overlay.getContext('2d'), []];
      context.fillText = (text) => texts.push(text);
      overlay.closest('.graph-canvas').firstChild._cyreg.cy.emit('render');
      return texts;
    });
    return () => texts.jsonValue();
  }

  /** What Cytoscape was told of a node or a line. */
  dataOf = (id: string) =>
    this.page.locator('.graph-canvas > div').evaluate((container, id) => container._cyreg.cy.$id(id).data(), id);

  async onScreen(id: string): Promise<[number, number]> {
    await this.drawn();
    // A canvas that has changed size is framed again on the next frame.
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return this.page.locator('.graph-canvas > div').evaluate((container, id) => {
      const { x, y } = container._cyreg.cy.getElementById(id).renderedPosition();
      const { left, top } = container.getBoundingClientRect();
      return [left + x, top + y];
    }, id);
  }

  async expand(id: string) {
    await this.row(id)
      .getByRole('button', { name: /^Expand/ })
      .press('Enter');
    return this.drawn();
  }

  async download(label: RegExp) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(label).click()]);
    return readFile(await download.path());
  }
}

export const test = base.extend<{ explorer: Explorer }>({
  explorer: ({ page }, use) => use(new Explorer(page)),
});
