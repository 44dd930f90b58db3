// Makes the manual's pictures. Run `npm start -- --source demo`, then `npm run screenshot`.
import { join } from 'node:path';
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium } from './chromium.ts';

const url = process.argv[2] ?? 'http://127.0.0.1:3000';
const FOLDER = join(import.meta.dirname, '../docs/images');

const meta = (await (await fetch(`${url}/api/v1/meta`)).json()) as { source: string };
if (meta.source !== 'demo')
  throw new Error("The pictures must come from the demo: IMDb's data may not be republished.");

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });

async function untilDrawn(page: Page): Promise<void> {
  await page.getByRole('img', { name: /^A graph of/ }).waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await page.waitForTimeout(800);
}

/** A button to click, or what to colour by. */
type Step = RegExp | string;

async function shoot(name: string, path: string, steps: Step[], options: BrowserContextOptions = {}): Promise<void> {
  const desktop = { viewport: { width: 1440, height: 860 }, deviceScaleFactor: 2 };
  const page = await browser.newPage({ ...desktop, reducedMotion: 'reduce', ...options });
  await page.goto(url + path);
  await untilDrawn(page);
  for (const step of steps) {
    if (typeof step === 'string') await page.getByLabel('Colour by').selectOption(step);
    // Dispatched, so that no pointer or focus is left to light part of the picture.
    else await page.getByRole('button', { name: step }).first().dispatchEvent('click');
    await untilDrawn(page);
  }
  await page.screenshot({ path: join(FOLDER, `${name}.png`) });
  await page.close();
}

try {
  await shoot('explorer', '/person/nm0000148', [
    /^Expand Steven Spielberg/,
    /^Expand Apocalypse Now/,
    /^Tidy up/,
    /^Collaborators/,
  ]);
  await shoot('explorer-people', '/person/nm0000199', [/^People only/, 'Cluster', /^Collaborators/], {
    colorScheme: 'dark',
  });
  await shoot('connect', '/connect/nm0000206/nm0000093', [], { colorScheme: 'dark' });
  await shoot('timeline', '/person/nm0000229', [/^Timeline/, 'Decade', /^Distances/]);
} finally {
  await browser.close();
}
