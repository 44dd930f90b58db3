import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { ADDRESSES, BIN, cleanEnvironment, spawnCommand } from '../support/command.ts';
import { KEANU, MATRIX, test } from './explorer.ts';

const EXAMPLE = resolve('examples/awards');

test("the tutorial's steps give a fact, a colour and a filter, and the example is their result", async ({
  explorer,
  page,
}) => {
  test.slow();
  const manual = await readFile('docs/tutorial.md', 'utf8');
  const [addSource, addFacts, askApi] = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, script]) => script);
  const folder = await mkdtemp(join(tmpdir(), 'moviesgraph-tutorial-'));
  const settings = { MOVIESGRAPH_DATA_DIR: join(folder, 'data') };
  async function shell(script) {
    const command = `moviesgraph() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`;
    const env = { ...cleanEnvironment(), ...settings };
    return (await promisify(execFile)('sh', ['-ec', command], { cwd: folder, env })).stdout;
  }

  const server = spawnCommand(['start', '--port', '0'], { cwd: tmpdir(), env: settings });
  try {
    const [, url] = await server.waitFor(ADDRESSES);
    await shell(addSource + addFacts);
    const names = async () =>
      JSON.parse(await shell(askApi.replace('http://127.0.0.1:3000', url))).results?.map(({ name }) => name);
    await expect.poll(names).toEqual(['The Matrix', 'Apocalypse Now', 'Speed']);

    await explorer.open(`${url}/title/${MATRIX}`);
    await expect(explorer.details).toContainText(/Oscar wins\s*4\s*Oscars for\s*Film Editing/);
    await explorer.expand(KEANU);
    await page.getByLabel('Colour by').selectOption('Oscar wins');
    await expect(explorer.legend.getByRole('button')).toContainText(['2', '4', 'None']);
    await page.getByRole('link', { name: 'Browse' }).click();
    await page.getByLabel('Oscar wins from').fill('3');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/\/browse\?fact\.oscar_wins\.min=3$/);
    await expect(page.getByRole('region', { name: 'Results' }).getByRole('link')).toHaveText([/The Matrix/]);

    await shell(
      `diff models/gold/title_awards.sql "${EXAMPLE}/models/gold"; diff models/gold/title_awards.yaml "${EXAMPLE}/models/gold"`,
    );
    await shell(`moviesgraph build --config "${EXAMPLE}/moviesgraph.config.json"`);
    const winners = async () =>
      (await (await fetch(`${url}/api/v1/marts/oscars?year=2020&category=Picture`)).json()).results;
    await expect.poll(winners).toEqual([{ year: 2020, category: 'Picture', title_id: 6751668, film: 'Parasite' }]);
  } finally {
    await server.stop();
    await rm(folder, { recursive: true, force: true });
  }
});
