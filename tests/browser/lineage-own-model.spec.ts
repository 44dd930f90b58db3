import { execFile } from 'node:child_process';
import { appendFile, cp, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { findBinaries } from '../../db/cluster/binaries.ts';
import { ADDRESSES, BIN, cleanEnvironment, spawnCommand } from '../support/command.ts';
import { test } from './fixtures.ts';

/** Invented ratings for The Godfather, its sequel and Apocalypse Now. */
const RATINGS = 'tt0068646\t9.0\t30\ntt0071562\t8.0\t20\ntt0078788\t7.3\t10\n';

test("the manual's commands take a draft through psql and the console to gold", async ({ page }) => {
  test.slow();
  const manual = await readFile(new URL('../../docs/models.md', import.meta.url), 'utf8');
  const [addDraft, queryDraft, promote] = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, script]) => script);
  const folder = await mkdtemp(join(tmpdir(), 'moviesgraph-own-model-'));
  await cp(new URL('../../pipeline/demo', import.meta.url), join(folder, 'dumps'), { recursive: true });
  await appendFile(join(folder, 'dumps/title.ratings.tsv'), RATINGS);

  const settings = { MOVIESGRAPH_DATA_DIR: join(folder, 'data') };
  const env = { ...cleanEnvironment(), ...settings, PATH: `${process.env.PATH}:${findBinaries().folder}` };
  async function shell(script) {
    const command = `moviesgraph() { "${process.execPath}" "${BIN}" "$@"; }\n${script}`;
    return (await promisify(execFile)('sh', ['-ec', command], { cwd: folder, env })).stdout;
  }

  const server = spawnCommand(['start', '--port', '0', '--source', 'dumps'], { cwd: folder, env: settings });
  try {
    const [, , consoleUrl] = await server.waitFor(ADDRESSES);
    await shell(addDraft);
    expect(await shell(queryDraft)).toMatch(/1970 .* Francis Ford Coppola .* 8\.1\n.*averageRating in title\.ratings/s);

    await page.goto(`${consoleUrl}/dictionary`);
    await page.getByRole('region', { name: 'Drafts' }).getByRole('link', { name: 'best_directors' }).click();
    await page.getByRole('link', { name: 'rating', exact: true }).click();
    const way = page.getByRole('region', { name: 'Lineage of sandbox.best_directors.rating' });
    await expect(way).toContainText(/averageRating.*in the file title\.ratings.*imdb\.titles/);

    await shell(promote);
    const described = await shell(`psql "$(moviesgraph db url --role bi)" -c '\\d+ imdb.best_directors'`);
    expect(described).toMatch(/ name .* The name under which the person is most often credited/);
    await page.goto(`${consoleUrl}/dictionary`);
    const mart = page.getByRole('region', { name: 'Gold' }).getByRole('listitem').filter({ hasText: 'best_directors' });
    await expect(mart).toContainText(/\d+ rows/);
  } finally {
    await server.stop();
    await rm(folder, { recursive: true, force: true });
  }
});
