// Times the explorer in Chromium, against a server that is already running.
import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/chromium.ts';
import { printHeading } from '../report.ts';
import { measureLeaks } from './leaks.ts';
import { comparePanning } from './panning.ts';
import { timeExpanding, timeTyping } from './responses.ts';
import { weighScripts } from './scripts.ts';

const PARTS = {
  scripts: weighScripts,
  typing: timeTyping,
  expanding: timeExpanding,
  panning: comparePanning,
  leaks: measureLeaks,
};

await new Command('npm run bench:explorer --')
  .argument('<url>', "the explorer's address")
  .argument('[parts...]', `any of ${Object.keys(PARTS).join(', ')}`)
  .action(async (url: string, parts: string[]) => {
    const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
    printHeading();
    try {
      for (const [name, measure] of Object.entries(PARTS)) {
        if (parts.length > 0 && !parts.includes(name)) continue;
        const context = await browser.newContext({ baseURL: url, viewport: { width: 1440, height: 900 } });
        await measure(await context.newPage());
        await context.close();
      }
    } finally {
      await browser.close();
    }
  })
  .parseAsync();
