import type { Page } from '@playwright/test';
import { percentile } from '../measure.ts';
import { show } from '../report.ts';
import { bestKnownTitles, cytoscapeOf, neighboursOf, openBySearch, openWithList, untilStill } from './driving.ts';

const TARGET_MS = 100;

function report(name: string, samples: number[]): void {
  show(`explorer: ${name}, p50 of ${samples.length}`, 'ms', percentile(samples, 50));
  show(`explorer: ${name}, p95`, 'ms', percentile(samples, 95), TARGET_MS);
}

/** From each key going down to the frame that shows the results for the text so far. */
export async function timeTyping(page: Page): Promise<void> {
  const titles = await bestKnownTitles(page, 12);
  const people = await Promise.all(titles.map(({ id }) => neighboursOf(page, id, 1)));
  await page.goto('/');
  await untilStill(page);
  const samples: number[] = [];
  for (const { name } of [...titles, ...people.flat()]) {
    await page.locator('#search').fill('');
    for (const letter of name
      .toLowerCase()
      .replace(/[^a-z0-9 ]/g, '')
      .slice(0, 12)) {
      const watch = await page.evaluateHandle(() => ({
        elapsed: new Promise<KeyboardEvent>((pressed) => addEventListener('keydown', pressed, { once: true })).then(
          async ({ timeStamp }) => {
            await new Promise((typed) => addEventListener('input', typed, { once: true }));
            do await new Promise(requestAnimationFrame);
            while (!document.querySelector('.picker [aria-busy=false]'));
            return performance.now() - timeStamp;
          },
        ),
      }));
      await page.keyboard.type(letter);
      const elapsed = await watch.evaluate(({ elapsed }) => elapsed);
      // A trailing space asks for nothing new.
      if (letter !== ' ') samples.push(elapsed);
    }
  }
  report('keystroke to results', samples);
}

/** From the click to the first frame that Cytoscape draws with the new nodes, as a scene grows to a few hundred. */
export async function timeExpanding(page: Page): Promise<void> {
  await openWithList(page);
  const cy = await cytoscapeOf(page);
  const samples: number[] = [];
  for (const title of await bestKnownTitles(page, 4)) {
    await openBySearch(page, title);
    for (let step = 0; step < 20; step++) {
      const buttons = page.locator('.hidden-count');
      const choices = await buttons.count();
      if (choices === 0) break;
      const watch = await cy.evaluateHandle((cy) => ({
        elapsed: new Promise<MouseEvent>((clicked) =>
          addEventListener('click', clicked, { once: true, capture: true }),
        ).then(async ({ timeStamp }) => {
          const before = cy.nodes().length;
          do await cy.promiseOn('render');
          while (cy.nodes().length === before);
          return performance.now() - timeStamp;
        }),
      }));
      await buttons.nth(Math.floor(Math.random() * choices)).click();
      samples.push(await watch.evaluate(({ elapsed }) => elapsed));
      await untilStill(page);
    }
  }
  report('click to expanded nodes drawn', samples);
}
